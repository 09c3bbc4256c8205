import { expect, test } from 'vitest';
import { readNumber } from './read-number.ts';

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
