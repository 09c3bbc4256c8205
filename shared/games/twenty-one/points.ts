/** The duel's points, as people read and type them. */
import { plainNumber } from '#shared/numbers.ts';
import { Refusal } from '#shared/refusal.ts';
import { msg, t } from '#shared/words/say.ts';

/** Cards and totals are whole thousandths of a point, so that 21.000 is exactly 21. */
export type Thousandths = number;
export const POINT: Thousandths = 1000;

/** For a message to format. Adding 0 keeps a sign off nothing. */
export function inPoints(value: Thousandths): number {
  return value / POINT + 0;
}

/** "18.2" or "−1.617", without trailing zeros. */
export function formatPoints(value: Thousandths): string {
  return t('twenty-one.points', { points: inPoints(value) });
}

/** Reads "16.871", "-1.617" or ".5". */
export function parsePoints(text: string): Thousandths {
  if (!/^[+-]?(?=\.?\d)\d{0,6}(\.\d{0,3}0*)?$/.test(plainNumber(text))) {
    throw new Refusal(msg('twenty-one.typed.notPoints'));
  }
  return Math.round(Number(plainNumber(text)) * POINT);
}
