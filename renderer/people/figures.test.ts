import { expect, test } from 'vitest';
import { dealerAt } from './figures.ts';

test.each([
  [['Ada', 'The Baron'], 'The Duke'],
  [['Ada', 'The Duke'], 'The Steward'],
])('%j are dealt to by %s', (names, dealer) => {
  expect(dealerAt(names.map((name) => ({ name })))).toBe(dealer);
});
