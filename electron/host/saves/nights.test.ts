import { expect, it } from 'vitest';
import { NIGHT } from '#engine/games/registry.ts';
import { followNight, nightsOf, openLevel } from './nights.ts';

it('opens a harder night for each win, and keeps the best of each level', () => {
  const state = { nights: {}, atNight: null };
  const end = (level, outcome, cleared, chips, isShared = false) => {
    const ending = { level, outcome, cleared, chips, isShared, favours: [`at ${chips}`] };
    followNight(state, { type: 'nightEnd', playerId: 'a', night: 1, ...ending });
    return openLevel(nightsOf(state, 'a'));
  };
  expect([end(1, 'lost', 4, 10), end(1, 'won', 7, 900, true)]).toEqual([1, 1]);
  expect([end(1, 'won', 7, 800), end(1, 'won', 7, 700), end(2, 'left', 2, 50)]).toEqual([2, 2, 2]);
  expect(nightsOf(state, 'a')).toMatchObject({
    levels: [
      { played: 3, won: 2, cleared: 7, chips: 800 },
      { played: 1, won: 0, cleared: 2, chips: 0 },
    ],
  });
  expect(nightsOf(state, 'a').collection).toEqual({ 'at 800': 'won', 'at 700': 'won' });
  expect(end(NIGHT.levels.length, 'won', 7, 900)).toBe(NIGHT.levels.length);
});
