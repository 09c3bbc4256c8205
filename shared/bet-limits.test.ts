import { expect, test } from 'vitest';
import { parseLimits } from './bet-limits.ts';

test.each([
  '25-2000',
  ' $25 - $2,000 ',
  '25 TO 2000',
  '25–2000',
  '25/2000',
  '25.00-2000$',
  '２５-２０００',
])('reads %s', (text) => expect(parseLimits(text)).toEqual({ lowest: 25, highest: 2000 }));

test.each([
  ['25', 'such as 25-2000, not "25"'],
  ['-5-300', 'such as 25-2000'],
  ['5-10-20', 'such as 25-2000'],
  ['low-high', 'such as 25-2000'],
  ['0-300', 'from $1 to $100,000, not $0.'],
  ['5-100001', 'not $100,001.'],
  ['2.50-300', 'whole number of dollars from $1 to $100,000, not $2.50.'],
  ['300-10', 'The smallest bet, $300, cannot be more than the largest, $10.'],
])('refuses %s', (text, cause) => expect(() => parseLimits(text)).toThrow(cause));
