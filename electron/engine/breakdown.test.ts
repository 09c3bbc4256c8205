import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { PARTS } from '#shared/review.ts';
import { anyAnswer, playOut } from '#host/review/testing/histories.ts';
import { replay } from '#host/replay.ts';
import { SeededRandom } from '#host/seeds.ts';
import { duelSetup, goldDukeSetup, seedOf } from '#host/testing/profiles.ts';
import { Coach } from './coach.ts';
import { splitResult } from './split.ts';

const coach = new Coach();
const sumOf = (numbers) => numbers.reduce((sum, number) => sum + number, 0);

function splitOf(setup, setCards, answers, seat = 0) {
  const round = { round: 1, rules: 1, setup, seed: seedOf(0), answers, setCards };
  return splitResult(coach, replay(round), seat);
}

test('standing on 10, 8 against a ten and losing splits as the reference values say', () => {
  const [edge, stand, hit] = [-0.037811588, -0.419059156, -0.373476358];
  const { split, moments } = splitOf(goldDukeSetup(), ['10', '8', 'K', '10'], [0]);
  expect(split.edge).toBeCloseTo(25 * edge, 6);
  expect(split.errors).toBeCloseTo(25 * (stand - hit), 6);
  expect(moments).toMatchObject([
    { type: 'cards', change: expect.closeTo(25 * (hit - edge), 6) },
    { type: 'decision', answer: 0, best: 1, grade: 'inaccuracy' },
    { type: 'cards', change: expect.closeTo(25 * (-1 - stand), 6), worth: -25 },
  ]);
});

test('a duel in which nobody takes a card has no luck: it is all seats and errors', () => {
  const none = [{ dependent: 0, attack: 0 }, 0, 0];
  const [leader, follower] = [0, 1].map(
    (seat) => splitOf(duelSetup(), [], [...none, ...none], seat).split,
  );
  expect(leader.seat).toBeCloseTo(25 * -0.083338102, 6);
  expect(leader).toMatchObject({ luck: 0, edge: 0, gifts: expect.closeTo(25, 6) });
  expect(follower).toMatchObject({ luck: 0, seat: -leader.seat, gifts: -leader.errors });
});

test('the parts add up to each seat’s result', () => {
  const age = fc.constantFrom('youth', 'adult');
  const setups = fc.oneof(
    fc
      .tuple(fc.integer({ min: 1, max: 7 }), fc.constantFrom('push', 'lose'))
      .map(([seats, ties]) => goldDukeSetup(seats, ties)),
    fc
      .tuple(
        fc.constantFrom('regular', 'hd'),
        age,
        age,
        fc.constantFrom(0, 1),
        fc.integer({ min: 10, max: 300 }),
      )
      .map(([mode, first, second, leader, bet]) => ({
        ...duelSetup(mode, [first, second]),
        leader,
        bet,
      })),
  );
  fc.assert(
    fc.property(setups, fc.nat(), (setup, index) => {
      const random = new SeededRandom(seedOf(`choices ${index}`));
      const entry = playOut(1, setup, seedOf(index), (position) => anyAnswer(position, random));
      entry.results.forEach(({ net }, seat) => {
        const { split, moments } = splitResult(coach, replay(entry), seat);
        expect(sumOf(PARTS.map((part) => split[part]))).toBeCloseTo(net, 5);
        const swings = moments.filter(({ type }) => type === 'cards').map(({ change }) => change);
        expect(sumOf(swings)).toBe(split.luck);
        expect(split.errors).toBeLessThanOrEqual(0);
        expect(split.gifts).toBeGreaterThanOrEqual(0);
      });
    }),
    { seed: 5, numRuns: 400 },
  );
});

describe.each([
  ['one-seat GoldDuke', goldDukeSetup(1, 'push')],
  ['one-seat GoldDuke where ties lose', goldDukeSetup(1, 'lose')],
  ['the duel', duelSetup('regular', ['youth', 'adult'])],
  ['the HD duel, as follower', { ...duelSetup('hd'), leader: 1 }],
])('over many rounds of %s', (name, setup) => {
  const ROUNDS = 3000;

  function simulate(isPerfect) {
    const random = new SeededRandom(seedOf(name));
    const choose = (position, seat) => {
      if (seat > 0) return coach.move('casual', position);
      return isPerfect ? coach.move('perfect', position) : anyAnswer(position, random);
    };
    const splits = Array.from({ length: ROUNDS }, (_, index) => {
      const entry = playOut(1, setup, seedOf(`${name} ${index}`), choose);
      return splitResult(coach, replay(entry), 0).split;
    });
    const mean = (part) => sumOf(splits.map((split) => split[part])) / ROUNDS;
    const variance = sumOf(splits.map(({ luck }) => (luck - mean('luck')) ** 2)) / (ROUNDS - 1);
    return { luck: mean('luck'), errors: mean('errors'), margin: 3 * Math.sqrt(variance / ROUNDS) };
  }

  test('a perfect player has no errors, and even luck', () => {
    const { luck, errors, margin } = simulate(true);
    expect(errors).toBe(0);
    expect(Math.abs(luck)).toBeLessThan(margin);
  });

  test('a player who guesses has even luck too, and errors far beyond chance', () => {
    const { luck, errors, margin } = simulate(false);
    expect(Math.abs(luck)).toBeLessThan(margin);
    expect(errors).toBeLessThan(-3 * margin);
  });
});
