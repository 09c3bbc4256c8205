import fc from 'fast-check';
import { expect, test } from 'vitest';
import { emptyBreakdown, explainBreakdown, PARTS, roundBreakdown } from './breakdown.ts';

test.each([
  [
    { edge: -95, errors: -60, luck: -185 },
    'Down $340: the house edge took $95, mistakes $60, bad luck $185.',
  ],
  [
    { edge: -20, gifts: 15, errors: -5, luck: 1210 },
    'Up $1,200: opponents’ mistakes gave $15, good luck $1,210, while the house edge took $20, mistakes $5.',
  ],
  [{ seat: -8.3, luck: 8.3 }, 'Even: your seat in duels took $8, while good luck gave $8.'],
  [{ edge: -0.38, luck: 0.38 }, 'Even.'],
  [
    { edge: -3.4, errors: -3.35, luck: -3.25 },
    'Down $10: the house edge took $4, mistakes $3, bad luck $3.',
  ],
  [{ ungraded: -25 }, 'Down $25: rounds that do not verify took $25.'],
])('%o reads "%s"', (parts, sentence) => {
  expect(explainBreakdown({ ...emptyBreakdown(), ...parts })).toBe(sentence);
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
