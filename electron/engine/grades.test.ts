import { expect, test } from 'vitest';
import { judge } from './grades.ts';

test.each([
  [2e-9, 'close'],
  [0.0299, 'close'],
  [0.03, 'inaccuracy'],
  [0.0599, 'inaccuracy'],
  [0.06, 'mistake'],
  [0.1199, 'mistake'],
  [0.12, 'blunder'],
  [2, 'blunder'],
])('giving up %f is graded %s, however the values round', (cost, grade) => {
  for (const best of [1, 0.7, 0.1, -0.3]) {
    expect(judge(best, best - cost)).toEqual({ cost: expect.closeTo(cost, 12), grade });
  }
});

test.each([0, 9e-10, -9e-10])('a difference of %f costs exactly nothing', (difference) => {
  expect(judge(0.25, 0.25 - difference)).toEqual({ cost: 0, grade: 'best' });
});
