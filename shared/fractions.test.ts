import { expect, test } from 'vitest';
import { readNumber } from './fractions.ts';
import { parsePoints } from './games/twenty-one/points.ts';

test.each([
  [2.75, ['2.75', '2,75', '2¾', '2 ¾', '2 3/4', '2-3/4', '+2 3 / 4', '2³⁄₄', '２ ３／４']],
  [0.75, ['¾', '3/4', '.75', ',75']],
  [-1.5, ['−1½', '-1 1/2', '– 1,5', '-3/2']],
  [-0.5, ['-½', '−1/2']],
  [3, [' +3 ', '3.', '３']],
  [0, ['-0']],
  [null, ['', '-', '1e2', '2 3', '1/0', '0/0', '1/', '2.5½', '½½', '23/4', '1 3/2', '1,2,3']],
])('reads %j', (number, texts) => {
  for (const text of texts) expect(readNumber(text), text).toBe(number);
});

test('a duel’s total may be a fraction, if thousandths can hold it', () => {
  expect(['16½', '16 7/8', '−¼'].map(parsePoints)).toEqual([16500, 16875, -250]);
  for (const text of ['16⅓', '161/2']) expect(() => parsePoints(text)).toThrow('three decimals');
});
