import { expect, it } from 'vitest';
import { NIGHT } from '#engine/games/registry.ts';
import { randomFrom } from '#engine/testing/rounds.ts';
import { bestOffer, goalAt, standingOf } from './run.ts';
import { dealNight, OFFERS } from './terms.ts';

/** A round wins one bet at most. */
const GAME = { ...NIGHT, mostWon: (_, cash, highest) => Math.min(cash, highest) };
const table = { gain: 50, rounds: 3, limits: { lowest: 10, highest: 50 }, tricks: [] };
const terms = { chips: 100, gifts: [], tables: [table, table] };

it.each([
  [[], 'choosing', 0, 100, 150, 3],
  [[[]], 'playing', 0, 100, 150, 3],
  [[[-50]], 'playing', 0, 50, 150, 2],
  [[[-10, -10]], 'lost', 0, 80, 150, 1],
  [[[-95]], 'lost', 0, 5, 150, 2],
  [[[10, 10, 10]], 'lost', 0, 130, 150, 0],
  [[[10, 10, 30]], 'choosing', 1, 150, 200, 3],
  [[[150]], 'choosing', 1, 250, 300, 5],
  [[[150], [10, 10, 10]], 'playing', 1, 280, 300, 2],
  [[[150], [10, 10, 10, 20]], 'won', 1, 300, 300, 1],
])('after %j it is %s at table %i with %i of %i chips, and %i rounds', (nets, ...expected) => {
  const run = { terms, choices: nets.map((_, at) => ({ taken: NIGHT.favours[at] })), nets };
  const { stage, table, chips, roundsLeft } = standingOf(GAME, run);
  expect([stage, table, chips, goalAt(run, table), roundsLeft]).toEqual(expected);
});

it('judges an offer over all the tables that it will last for', () => {
  const offers = [
    { favour: 'now', worth: 0.12, later: 0.1 },
    { favour: 'later', worth: 0, later: 0.3 },
  ];
  expect(bestOffer({ terms, choices: [{ taken: 'now', offers }] }, 0).favour).toBe('later');
});

it.each(NIGHT.levels)('deals level %$ three new favours a table, and gains that rise', (level) => {
  const { gifts, tables } = dealNight(NIGHT, level, randomFrom(1));
  const seen = new Set([...gifts, ...tables.flatMap(({ offers }) => offers)]);
  expect(seen.size).toBe(gifts.length + OFFERS * tables.length);
  for (const [at, { gain, limits, tricks }] of tables.entries()) {
    expect(gain).toBeGreaterThan(tables[at - 1]?.gain ?? 0);
    expect(gain).toBeGreaterThanOrEqual(2 * limits.highest);
    expect(new Set(tricks).size).toBe(level.tables[at].tricks);
  }
});

it('brings a new favour with each harder night, until all can be met', () => {
  const counts = NIGHT.levels.map(({ gifts, favours }) => gifts.length + favours.length);
  expect(counts).toEqual(counts.map((_, at) => NIGHT.favours.length - counts.length + at + 1));
});
