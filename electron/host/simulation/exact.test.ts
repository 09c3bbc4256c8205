/** Built-in players land within four standard errors of their exact values. */
import { expect, test } from 'vitest';
import { DUEL_VALUES, GOLDDUKE_RETURNS } from '#engine/testing/reference.ts';
import { BlockPlayer } from './block-player.ts';
import { BLOCK_ROUNDS } from './plan.ts';
import { addSums, NO_ROUNDS, statisticsOf } from './statistics.ts';

async function expectValue(plan, rounds, value) {
  const player = new BlockPlayer();
  await player.prepare(plan);
  let sums = NO_ROUNDS;
  for (let block = 0; sums.rounds < rounds; block++) {
    sums = addSums(sums, await player.play('1', block, BLOCK_ROUNDS));
  }
  const { mean, stderr } = statisticsOf(sums);
  expect(Math.abs(mean - value)).toBeLessThan(4 * stderr);
  expect(player.exactMean(rounds)).toBeCloseTo(value, 8);
}

const goldDuke = Object.entries(GOLDDUKE_RETURNS).flatMap(([ties, returns]) =>
  Object.entries(returns).map(([computer, value]) => ({ ties, computer, value })),
);
test.each(goldDuke)('GoldDuke: $computer, ties $ties', ({ ties, computer, value }) =>
  expectValue(
    { game: 'goldduke', rules: { ties }, players: [{ role: null, computer }] },
    1e6,
    value,
  ),
);

const duels = DUEL_VALUES.flatMap((pairing) =>
  ['regular', 'hd'].map((mode) => ({ ...pairing, mode, value: pairing[mode] })),
);
test.each(duels)('$mode: $leader leads $follower', ({ mode, leader, follower, value }) => {
  const players = [leader, follower].map((role) => ({ role, computer: 'perfect' }));
  return expectValue({ game: 'twenty-one', rules: { mode, lead: 'first' }, players }, 2e5, value);
});
