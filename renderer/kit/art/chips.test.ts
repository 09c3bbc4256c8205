import { expect, test } from 'vitest';
import { chipsFor, pilesOf } from './chips.ts';

test.each([
  [0, []],
  [1, [[1]]],
  [75, [[25, 25, 25]]],
  [37, [[25], [10], [1, 1]]],
  [141, [[100], [25], [10, 5, 1]]],
  [300, [[100, 100, 100]]],
  [37.5, [[25], [10], [1, 1]]],
  [31_500, [[25_000], [5000], [1000, 500]]],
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

test.each([
  [10, 300, [5, 10, 25, 100]],
  [1, 1, [1]],
  [3, 100, [1, 5, 10, 25]],
  [15, 1000, [5, 25, 100, 500]],
  [25, 2000, [5, 25, 100, 500, 1000]],
  [100, 10_000, [25, 100, 500, 1000, 5000]],
  [1, 100_000, [1, 5, 25, 100, 500, 1000, 5000, 25_000]],
  [100_000, 100_000, [500, 1000, 5000, 25_000]],
])('a table of $%i to $%i offers %j', (lowest, highest, chips) => {
  expect(chipsFor({ lowest, highest })).toEqual(chips);
});
