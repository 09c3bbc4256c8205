/** Dollars and counts, as people read and type them. */
import { Refusal } from './refusal.ts';

export interface Range {
  lowest: number;
  highest: number;
}

export const MINUS = '−';

/** "$1,025" or "−$100". Cents are for the coach's fractions of a bet. */
export function formatDollars(amount: number, decimals: 0 | 2 = 0): string {
  const digits = Math.abs(amount).toFixed(decimals);
  const sign = amount < 0 && Number(digits) !== 0 ? MINUS : '';
  return `${sign}$${digits.replace(/\B(?=(\d{3})+(?!\d))/g, ',')}`;
}

/** A change in money, with its sign: "+$25", "−$25" or "$0". */
export function formatNet(amount: number, decimals: 0 | 2 = 0): string {
  return (Number(amount.toFixed(decimals)) > 0 ? '+' : '') + formatDollars(amount, decimals);
}

/** Unicode keeps each script's digits together, from 0 to 9, and some of those runs adjoin. */
function plainDigit(digit: string): string {
  const code = digit.codePointAt(0) ?? 0;
  let first = code;
  while (/\p{Nd}/u.test(String.fromCodePoint(first - 1))) first--;
  return String((code - first) % 10);
}

/** Other keyboards' digits, minus signs and separators mean the same as their plain forms. */
export function plainNumber(text: string): string {
  return text
    .normalize('NFKC')
    .replace(/\p{Nd}/gu, plainDigit)
    .replace(/[−–‐]/, '-')
    .replace(/[。٫]/g, '.')
    .replaceAll('٬', ',')
    .trim();
}

/** Reads "300", " $300 " or "300.00". Whether the amount is a legal bet is the engine's business. */
export function parseDollars(text: string, unit: string = 'dollars'): number {
  if (plainNumber(text) === '') throw new Refusal('Enter a bet.');
  const amount = plainNumber(text).replace(/^([+-]?)\$\s*|\s*\$$/, '$1');
  if (!/^[+-]?(\d{1,12}|\d{1,3}(,\d{3}){1,3})(\.\d{0,2})?$/.test(amount)) {
    throw new Refusal(`A bet is a whole number of ${unit}, such as 20.`);
  }
  return Number(amount.replaceAll(',', ''));
}

/** Reads a number of cards. Whether that many may be asked for is the engine's business. */
export function parseCount(text: string): number {
  if (!/^[+-]?\d{1,12}(\.0*)?$/.test(plainNumber(text))) {
    throw new Refusal('A count is a whole number of cards, such as 2.');
  }
  return Number(plainNumber(text));
}
