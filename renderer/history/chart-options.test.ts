import { expect, it } from 'vitest';
import { amountsShown, placesOf } from './chart-options.ts';

it('gives money that moved between rounds, or after the last, a place of its own', () => {
  const points = [0, 1, 1, 2, 2, 2, 2].map((played) => ({ played }));
  expect(placesOf(points)).toEqual([0, 1, 1.5, 2, 2.25, 2.5, 2.75]);
});

it.each([
  [1000, 1000, [988, 1012]],
  [1000, 1000.3, [988, 1013]],
  [700, 1300, [640, 1360]],
])('shows amounts from %d to %d on an axis of %j', (lowest, highest, axis) => {
  expect(amountsShown(lowest, highest)).toEqual(axis);
});
