import fc from 'fast-check';
import { expect, test } from 'vitest';
import {
  emptyBreakdown,
  explainBreakdown,
  withoutLuck,
  PARTS,
  roundBreakdown,
} from './breakdown.ts';
import { say } from './words/say.ts';

test.each([
  [{ edge: -95, errors: -60, luck: -185 }, 'Down $340, mostly by luck.'],
  [{ edge: -20, gifts: 15, errors: -5, luck: 1210 }, 'Up $1,200, mostly by luck.'],
  [{ edge: -20, errors: -300, luck: 310 }, 'Down $10, mostly by mistakes.'],
  [{ edge: -3.4, errors: -3.35, luck: -3.25 }, 'Down $10, partly to the house edge.'],
  [{ edge: -0.38, luck: 0.38 }, 'Even.'],
  [{ ungraded: -25 }, 'Down $25, mostly in rounds that do not verify.'],
])('%o reads "%s"', (parts, sentence) => {
  const { standing, explained } = explainBreakdown({ ...emptyBreakdown(), ...parts });
  expect(say(explained ?? standing)).toBe(sentence);
});

test('mistakes round as they do in the list of rounds, and luck takes up the odd cent', () => {
  const breakdown = { ...emptyBreakdown(), edge: -0.9526, errors: -25.9245, luck: -73.1229 };
  expect(roundBreakdown(breakdown, 2)).toMatchObject({ edge: -0.95, errors: -25.92, luck: -73.13 });
});

test.each([
  [{}, 2700, 'Up $2,700, mostly by the ladder’s prizes.'],
  [{ edge: -5, luck: 25 }, -300, 'Down $280, mostly to the ladder’s entries.'],
  [{ edge: -20, luck: -380 }, 100, 'Down $300, mostly by luck.'],
])('%o with %i from the ladder reads "%s"', (parts, ladder, sentence) => {
  expect(say(explainBreakdown({ ...emptyBreakdown(), ...parts }, ladder).explained)).toBe(sentence);
});

test('rounded parts add up to the result, each within a unit, and nothing stays nothing', () => {
  const amount = fc.oneof(fc.constant(0), fc.double({ min: -1e6, max: 1e6, noNaN: true }));
  const cases = fc.tuple(fc.integer({ min: -1e6, max: 1e6 }), amount, amount, amount);
  fc.assert(
    fc.property(cases, fc.constantFrom(0, 2), ([net, edge, gifts, errors], decimals) => {
      const breakdown = {
        ...emptyBreakdown(),
        edge,
        gifts,
        errors,
        luck: net - edge - gifts - errors,
      };
      const rounded = roundBreakdown(breakdown, decimals);
      expect(PARTS.reduce((sum, part) => sum + rounded[part], 0)).toBeCloseTo(net, 6);
      for (const part of PARTS) {
        expect(Math.abs(rounded[part] - breakdown[part])).toBeLessThan(10 ** -decimals);
        if (breakdown[part] === 0) expect(rounded[part]).toBe(0);
      }
    }),
    { seed: 5, numRuns: 1000 },
  );
});

test('a balance with even luck squares with the luck that is shown', () => {
  const parts = { ...emptyBreakdown(), edge: -5.4, errors: -16.39, forgone: -3.9, luck: -24.31 };
  expect(roundBreakdown(parts, 0).luck).toBe(-25);
  expect(withoutLuck(950, parts, -50)).toBe(975);
  expect(withoutLuck(949.5, { ...parts, luck: -24.81 }, -50.5)).toBe(974.31);
});
