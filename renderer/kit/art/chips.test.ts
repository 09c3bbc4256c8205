import { expect, test } from 'vitest';
import { pilesOf } from './chips.ts';

test.each([
  [0, []],
  [1, [[1]]],
  [75, [[25, 25, 25]]],
  [37, [[25], [10], [1, 1]]],
  [141, [[100], [25], [10, 5, 1]]],
  [300, [[100, 100, 100]]],
])('$%i is piled as %j', (amount, piles) => {
  expect(pilesOf(amount)).toEqual(piles);
});

test('every bet and its winnings add up, in at most three piles', () => {
  for (let amount = 1; amount <= 600; amount++) {
    const piles = pilesOf(amount);
    expect(piles.flat().reduce((sum, chip) => sum + chip, 0)).toBe(amount);
    expect(piles.length).toBeLessThanOrEqual(3);
  }
});
