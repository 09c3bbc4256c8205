import { expect, test } from 'vitest';
import { parseAmount } from './usage.ts';

test.each([
  ...['1,000,000', '1.000.000', '1 000 000', '1\u202F000\u202F000', "1'000'000", '1’000’000'],
  ...['1_000_000', '１，０００，０００', '1E6', '1.000e6', '1000000.000', ' 1000000.0 '],
])('%j is a million', (text) => {
  expect(parseAmount(text, 1e12)).toBe(1e6);
});

test.each(['1.000', '100.000', '1.500', '１００。０００'])('%j is ambiguous', (text) => {
  expect(() => parseAmount(text, 1e12)).toThrow('could mean');
});
