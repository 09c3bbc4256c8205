import { expect, it } from 'vitest';
import { placesOf } from './chart-options.ts';

it('gives money that moved between rounds, or after the last, a place of its own', () => {
  const points = [0, 1, 1, 2, 2, 2, 2].map((played) => ({ played }));
  expect(placesOf(points)).toEqual([0, 1, 1.5, 2, 2.25, 2.5, 2.75]);
});
