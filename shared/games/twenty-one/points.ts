/** The duel's points, as people read and type them. */
import { MINUS, plainNumber } from '#shared/numbers.ts';
import { Refusal } from '#shared/refusal.ts';

/** Cards and totals are whole thousandths of a point, so that 21.000 is exactly 21. */
export type Thousandths = number;
export const POINT: Thousandths = 1000;

/** "18.2" or "−1.617", without trailing zeros. */
export function formatPoints(value: Thousandths): string {
  return (value < 0 ? MINUS : '') + String(Math.abs(value) / POINT);
}

/** Reads "16.871", "-1.617" or ".5". */
export function parsePoints(text: string): Thousandths {
  if (!/^[+-]?(?=\.?\d)\d{0,6}(\.\d{0,3}0*)?$/.test(plainNumber(text))) {
    throw new Refusal('Points are a number with at most three decimals, such as 16.871.');
  }
  return Math.round(Number(plainNumber(text)) * POINT);
}
