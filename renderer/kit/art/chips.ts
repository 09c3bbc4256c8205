import type { Range } from '#shared/numbers.ts';
import { PALETTE } from './palette.ts';

const VALUES = [1, 5, 10, 25, 100, 500, 1000, 5000, 25_000] as const;
export type ChipValue = (typeof VALUES)[number];

/** As casinos have them: white, red, blue, green, black, purple, yellow, brown and cranberry. */
export const CHIP_COLOURS: Record<ChipValue, { clay: string; spots: string; ink: string }> = {
  1: { clay: '#e9e3d2', spots: '#4a6a9e', ink: PALETTE.navy },
  5: { clay: '#bf2633', spots: PALETTE.ivory, ink: '#9c1622' },
  10: { clay: '#215cb0', spots: PALETTE.ivory, ink: '#17458a' },
  25: { clay: '#1c9152', spots: PALETTE.ivory, ink: '#0e5f32' },
  100: { clay: '#222329', spots: PALETTE.gold, ink: PALETTE.black },
  500: { clay: '#7d3fa8', spots: PALETTE.ivory, ink: '#5a2680' },
  1000: { clay: '#e3a81c', spots: PALETTE.ivory, ink: '#6f4e00' },
  5000: { clay: '#74492a', spots: PALETTE.ivory, ink: '#54321a' },
  25_000: { clay: '#8f1745', spots: PALETTE.gold, ink: '#6d0f33' },
};

const FEWEST = 4;
/** Few tables have a blue chip, so it only fills a place that is left over. */
const USUAL = VALUES.filter((value) => value !== 10);

/** From change for the smallest bet, to one that soon makes up the largest. */
export function chipsFor({ lowest, highest }: Range): ChipValue[] {
  const first = USUAL.findLast((value) => value < lowest && lowest % value === 0) ?? 1;
  const span = USUAL.filter((value) => value === first || (value > first && value <= highest / 2));
  const spare = VALUES.filter((value) => value <= highest / 2).toReversed();
  const count = Math.max(span.length, FEWEST);
  return [...new Set([...span, ...spare])].slice(0, count).sort((a, b) => a - b);
}

/**
 * An amount's whole dollars in at most three piles, each listed from the bottom up. The two largest
 * values have a pile each, and the small change shares the third.
 */
export function pilesOf(amount: number): ChipValue[][] {
  const piles: ChipValue[][] = [];
  let left = amount;
  for (const value of VALUES.toReversed()) {
    const count = Math.floor(left / value);
    if (count > 0) piles.push(Array<ChipValue>(count).fill(value));
    left %= value;
  }
  return piles.length > 3 ? [...piles.slice(0, 2), piles.slice(2).flat()] : piles;
}
