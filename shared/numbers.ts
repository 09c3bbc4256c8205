/** Dollars and duel points, as people read and type them. */
import { Refusal } from './refusal.ts';

/** Duel cards and totals are whole thousandths of a point, so that 21.000 is exactly 21. */
export type Thousandths = number;
export const POINT: Thousandths = 1000;

const MINUS = '−';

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

/** "18.2" or "−1.617", without trailing zeros. */
export function formatPoints(value: Thousandths): string {
  return (value < 0 ? MINUS : '') + String(Math.abs(value) / POINT);
}

/** Full-width digits and the typographic minus mean the same as their plain forms. */
function plain(text: string): string {
  return text.normalize('NFKC').replace(MINUS, '-').trim();
}

/** Reads "300", " $300 " or "300.00". Whether the amount is a legal bet is the engine's business. */
export function parseDollars(text: string): number {
  if (plain(text) === '') throw new Refusal('Enter a bet.');
  const amount = plain(text).replace(/^([+-]?)\$\s*|\s*\$$/, '$1');
  if (!/^[+-]?(\d{1,12}|\d{1,3}(,\d{3}){1,3})(\.\d{0,2})?$/.test(amount)) {
    throw new Refusal('A bet is a whole number of dollars, such as 25.');
  }
  return Number(amount.replaceAll(',', ''));
}

/** Reads a number of cards. Whether that many may be asked for is the engine's business. */
export function parseCount(text: string): number {
  if (!/^[+-]?\d{1,12}(\.0*)?$/.test(plain(text))) {
    throw new Refusal('A count is a whole number of cards, such as 2.');
  }
  return Number(plain(text));
}

/** Reads "16.871", "-1.617" or ".5". */
export function parsePoints(text: string): Thousandths {
  if (!/^[+-]?(?=\.?\d)\d{0,6}(\.\d{0,3}0*)?$/.test(plain(text))) {
    throw new Refusal('Points are a number with at most three decimals, such as 16.871.');
  }
  return Math.round(Number(plain(text)) * POINT);
}
