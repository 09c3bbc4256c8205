import { expect, test } from 'vitest';
import { say } from '#shared/words/say.ts';
import {
  explainTrueCount,
  formatTrueCount,
  isSystemId,
  parseLearnt,
  startingCount,
  systemOf,
} from './count-systems.ts';

test.each([
  [' Hi-Lo ', 'hi-lo'],
  ['HILO', 'hi-lo'],
  ['K-O', 'ko'],
  ['Hi-Opt I', 'hi-opt-1'],
  ['hi opt ii', 'hi-opt-2'],
  ['Omega II', 'omega-2'],
  ['Zen Count', 'zen'],
  ['Wong Halves', 'halves'],
  ['+1 +1 +1 +1 +1 0 -0 0 −1 −1', 'hi-lo'],
  ['½, 1, 1, 1½, 1, 1/2, 0, −½, -1, -1', 'halves'],
  ['[1, 1, 1, 1, 1, .5, 0, 0, -1, -1.0]', '1,1,1,1,1,0.5,0,0,-1,-1'],
])('"%s" is %s', (typed, id) => {
  expect(systemOf(typed).id).toBe(id);
  expect([isSystemId(id), isSystemId(typed)]).toEqual([true, false]);
});

test.each([
  ['', 'There is no count ""'],
  ['red seven', 'There is no count "red seven". Give hi-lo, ko,'],
  ['1,1,1', 'ten tags, for 2 to 9, the tens and the ace, not 3'],
  ['1,1,1,1,1,0,0,0,-1,-1,-1,-1,-1', 'not 13'],
  ['1,1,,1,1,0,0,0,-1,-1', 'The 4 has no tag'],
  ['x,1,1,1,1,0,0,0,-1,-1', 'The tag of the 2 is a whole number or a half'],
  ['1,1,1,1,1,0.3,0,0,-1,-1', 'not "0.3"'],
  ['1,1,1,1,1,0,0,0,-1,-99', 'the ace is a whole number or a half, from −12 to +12, not "-99"'],
  ['0,0,0,0,0,0,0,0,0,0', 'Every card has the same tag'],
  ['1,1,1,1,1,1,1,1,1,1', 'Every card has the same tag'],
  ['-1,-1,-1,-1,-1,0,0,0,1,1', 'Tens and aces must count for less'],
  ['6,6,6,6,6,5,5,5,4,4', 'A deck counts to +260'],
])('"%s" is refused: %s', (typed, cause) => {
  expect(() => systemOf(typed)).toThrow(cause);
});

test('a number of indices is all, none or whole', () => {
  expect([' All', 'none', '１８ '].map(parseLearnt)).toEqual([null, 0, 18]);
  for (const typed of ['', '-1', '2.5', '1000', 'some']) {
    expect(() => parseLearnt(typed)).toThrow(`up to 999, not "${typed}"`);
  }
});

test('only an unbalanced count starts away from 0', () => {
  const starts = (id) => [1, 6].map((decks) => startingCount(systemOf(id), decks));
  expect([...starts('ko'), ...starts('halves')]).toEqual([0, -20, 0, 0]);
});

test.each([
  [2.984, '+2.9'],
  [3, '+3.0'],
  [(23 * 52) / 520, '+2.3'],
  [0.04, '0.0'],
  [-0.04, '−0.1'],
  [-2, '−2.0'],
  [-2.01, '−2.1'],
])('a true count of %d reads %s', (count, text) => {
  expect(formatTrueCount(count)).toBe(text);
});

test.each([
  [-6, 207, '−6 for 3.98 decks left is −1.51, which rounds down to a true count of −2.'],
  [15, 261, '+15 for 5.02 decks left is +2.98, which rounds down to a true count of +2.'],
  [6, 156, '+6 for 3.0 decks left is a true count of +2.'],
])('%d with %d cards left is worked down to the count that is used', (running, cards, told) => {
  const count = { running, decksLeft: cards / 52, trueCount: (running * 52) / cards };
  expect(say(explainTrueCount(count))).toBe(told);
});
