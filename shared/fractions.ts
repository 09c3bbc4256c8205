/** Numbers that need not be whole, as people type them. */
import { plainNumber } from './numbers.ts';

const DECIMAL = /^([+-]?)\s*(\d+\.?\d*|\.\d+)$/;
const FRACTION = /^([+-]?)\s*(?:(\d+)[\s-]+)?(\d+)\s*[/⁄∕]\s*(\d+)$/;

function sizeOf(whole: string | undefined, above: number, below: number): number {
  // "11/2" may well be "1 1/2" without its space.
  const isDoubtful = above >= below && (whole !== undefined || above > 9);
  return isDoubtful ? NaN : Number(whole ?? 0) + above / below;
}

/** Reads "+3", "2,75", "¾", "2 3/4" or "−1½". Null if it is no number, or could be two. */
export function readNumber(text: string): number | null {
  // Without the space, the plain form of "2¾" would be 23 quarters.
  const plain = plainNumber(text.replace(/\p{No}/u, ' $&')).replace(',', '.');
  const [, sign, whole, above, below] = FRACTION.exec(plain) ?? DECIMAL.exec(plain) ?? [];
  const size = above ? sizeOf(whole, Number(above), Number(below)) : Number(whole);
  return Number.isFinite(size) ? (sign === '-' ? 0 - size : size) : null;
}
