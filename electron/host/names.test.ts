import { expect, it } from 'vitest';
import { parseName } from './names.ts';

it.each([
  ['  Noah\t', 'Noah'],
  ['x'.repeat(24), 'x'.repeat(24)],
  ['山'.repeat(24), '山'.repeat(24)],
  ['👨‍👩‍👧'.repeat(24), '👨‍👩‍👧'.repeat(24)],
  ['Zoe\u0308', 'Zo\u00EB'],
  ['نوح', 'نوح'],
  ['=1+1', '=1+1'],
  ['<b>x</b>', '<b>x</b>'],
])('takes %j', (text, name) => {
  expect(parseName(text)).toBe(name);
});

it.each([
  ['', 'Enter a name'],
  ['  ', 'Enter a name'],
  ['\u200B', 'Enter a name'],
  ['x'.repeat(25), 'at most 24'],
  [`x${'\u0301'.repeat(500)}`, 'at most 24'],
  ['a,b', 'comma'],
  ['a:b', 'colon'],
  ['a\u001B[31m', 'control'],
  ['a\nb', 'control'],
  ['a\u202Eb', 'control'],
  ['NOAH', 'The name Noah is taken'],
  ['Ｎｏａｈ', 'The name Noah is taken'],
  ['STRASSE', 'The name Straße is taken'],
  ['ZOE\u0308', 'The name Zoë is taken'],
])('refuses %j', (text, message) => {
  expect(() => parseName(text, ['Noah', 'Straße', 'Zoë'])).toThrow(message);
});
