import { expect, it } from 'vitest';
import { NIGHT } from '#engine/games/registry.ts';
import { randomFrom } from '#engine/testing/rounds.ts';
import { bestOffer, standingOf } from './run.ts';
import { dealTables, OFFERS } from './terms.ts';

/** A round wins one bet at most. */
const GAME = { ...NIGHT, mostWon: (_, cash, highest) => Math.min(cash, highest) };
const table = (goal) => ({ goal, rounds: 3, limits: { lowest: 10, highest: 50 }, tricks: [] });
const terms = { chips: 100, tables: [table(150), table(200)] };

it.each([
  [[], 'choosing', 0, 100],
  [[[]], 'playing', 0, 100],
  [[[-50]], 'playing', 0, 50],
  [[[-10, -10]], 'lost', 0, 80],
  [[[-95]], 'lost', 0, 5],
  [[[10, 10, 10]], 'lost', 0, 130],
  [[[10, 10, 30]], 'choosing', 1, 150],
  [[[150], []], 'playing', 1, 250],
  [[[150], [-10]], 'won', 1, 240],
])('after %j it is %s at table %i with %i chips', (nets, stage, table, chips) => {
  const choices = nets.map((_, at) => ({ taken: NIGHT.favours[at] }));
  expect(standingOf(GAME, { terms, choices, nets })).toMatchObject({ stage, table, chips });
});

it('judges an offer over all the tables that it will last for', () => {
  const offers = [
    { favour: 'now', worth: 0.12, later: 0.1 },
    { favour: 'later', worth: 0, later: 0.3 },
  ];
  expect(bestOffer({ terms, choices: [{ taken: 'now', offers }] }, 0).favour).toBe('later');
});

it.each(NIGHT.levels)('deals level %$ three new favours a table, and goals that rise', (level) => {
  const tables = dealTables(NIGHT, level, randomFrom(1));
  expect(new Set(tables.flatMap(({ offers }) => offers)).size).toBe(OFFERS * tables.length);
  for (const [at, { goal, tricks }] of tables.entries()) {
    expect(goal).toBeGreaterThan(tables[at - 1]?.goal ?? level.chips);
    expect(new Set(tricks).size).toBe(level.tables[at].tricks);
  }
});
