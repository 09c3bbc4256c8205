import { expect, test } from 'vitest';
import { carryOf, isFairCount, readNumber, shuffled } from './counting.ts';

test('a shuffle holds every card of its decks', () => {
  const cards = shuffled(3);
  expect(carryOf(cards).left).toEqual(Array(52).fill(3));
  expect(cards).not.toEqual(shuffled(3));
});

test.each([
  [' +3 ', 3],
  ['− 2', -2],
  ['2,5', 2.5],
  ['2½', 2.5],
  ['３', 3],
  ['', null],
  ['-', null],
  ['1e2', null],
])('%j is read as %j', (text, number) => expect(readNumber(text)).toBe(number));

test.each([
  [3, 3, true],
  [2.5, 4, true],
  [3, 2, false],
  [3, -3, false],
  [4, 3, false],
])('+10 with 2.9 decks left: %d decks and a count of %d', (decksLeft, trueCount, isFair) => {
  expect(isFairCount({ decksLeft, trueCount }, { decksLeft: 2.9, running: 10 }, 6)).toBe(isFair);
});
