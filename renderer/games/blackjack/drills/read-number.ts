import { plainNumber } from '#shared/numbers.ts';

/** Reads "+3", "−2", "2,5" or "2½". Null if it is no number. */
export function readNumber(text: string): number | null {
  const plain = plainNumber(text.replace('½', '.5')).replace(',', '.').replaceAll(' ', '');
  return /^[+-]?(\d+\.?\d*|\.\d+)$/.test(plain) ? Number(plain) : null;
}
