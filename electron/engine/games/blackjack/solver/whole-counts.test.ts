import { expect, test } from 'vitest';
import { createRandom } from '#host/seeds.ts';
import { systemOf, wholeCount } from '#shared/games/blackjack/count-systems.ts';
import { countOf } from './count.ts';
import { leftInFull } from './left.ts';
import { wholeCountsOf } from './whole-counts.ts';

/** Deals three quarters of many shoes, and notes the count after each card. */
function dealt(system, decks, cards) {
  const random = createRandom(1);
  const met = new Map();
  for (let seen = 0; seen < cards;) {
    const left = [...leftInFull(decks)];
    const shoe = left.flatMap((copies, card) => Array(copies).fill(card));
    for (; shoe.length > decks * 13; seen++) {
      left[shoe.splice(random.below(shoe.length), 1)[0]]--;
      const count = countOf(left, system);
      const sum = met.get(wholeCount(system, count)) ?? { times: 0, trueCounts: 0 };
      sum.times++;
      sum.trueCounts += count.trueCount;
      met.set(wholeCount(system, count), sum);
    }
  }
  return met;
}

test.each([
  ['ko', 6],
  ['ko', 2],
  ['1,1,1,1,1,0.5,0,0,-1,-1', 6],
  ['zen', 6],
])('the counts of %s in %i decks come as they do from real shoes', (id, decks) => {
  const [system, cards] = [systemOf(id), 400_000];
  const met = dealt(system, decks, cards);
  const wholes = wholeCountsOf(system, decks);
  expect(wholes.reduce((sum, { share }) => sum + share, 0)).toBeCloseTo(1, 9);
  const common = wholes.slice(1, -1).filter(({ share }) => share > 0.01);
  expect(common.length).toBeGreaterThan(10);
  for (const { count, share, trueCount } of common) {
    const { times, trueCounts } = met.get(count);
    expect(Math.abs(share / (times / cards) - 1), `share at ${count}`).toBeLessThan(0.2);
    expect(Math.abs(trueCount - trueCounts / times), `shoe at ${count}`).toBeLessThan(0.35);
  }
});
