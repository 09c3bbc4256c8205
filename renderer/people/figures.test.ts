import { expect, test } from 'vitest';
import { dealerAt } from './figures.ts';

test.each([
  [['Ada', 'The Baron'], 'The Duke'],
  [['Ada', 'The Duke'], 'The Steward'],
])('%j are dealt to by %s', (names, dealer) => {
  expect(dealerAt(names.map((name) => ({ name })))).toBe(dealer);
});

test.each([
  [['Ada'], 'The Baron', 'The Baron'],
  [['the baron'], 'The Baron', 'The Steward'],
  [['The Duke'], undefined, 'The Steward'],
  [['The Duke', 'The Steward'], undefined, 'The Baron'],
])('the dealer to %j has a name that none of them has', (names, usual, dealer) => {
  const seats = names.map((name) => ({ name }));
  expect(dealerAt(seats, usual)).toBe(dealer);
});
