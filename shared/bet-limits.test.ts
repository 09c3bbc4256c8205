import { expect, test } from 'vitest';
import { describeLimits, parseLimits } from './bet-limits.ts';
import { say } from './words/say.ts';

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

test('equal limits are said once', () => {
  const said = ['25-25', '25-2000'].map((limits) => say(describeLimits(parseLimits(limits))));
  expect(said).toEqual(['$25 only', '$25 to $2,000']);
});
