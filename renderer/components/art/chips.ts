import { PALETTE } from './palette.ts';

/** The chips a player bets with. */
export const DENOMINATIONS = [5, 10, 25, 100] as const;
export type Denomination = (typeof DENOMINATIONS)[number];

/** White $1 chips only make up odd amounts. */
export type ChipValue = 1 | Denomination;

export const CHIP_COLOURS: Record<ChipValue, { clay: string; spots: string; ink: string }> = {
  1: { clay: '#e9e3d2', spots: '#4a6a9e', ink: PALETTE.navy },
  5: { clay: '#bf2633', spots: PALETTE.ivory, ink: '#9c1622' },
  10: { clay: '#215cb0', spots: PALETTE.ivory, ink: '#17458a' },
  25: { clay: '#1c9152', spots: PALETTE.ivory, ink: '#0e5f32' },
  100: { clay: '#222329', spots: PALETTE.gold, ink: PALETTE.black },
};

const LARGEST_FIRST: ChipValue[] = [...DENOMINATIONS.toReversed(), 1];

/**
 * An amount in at most three piles, each listed from the bottom up. The two largest values have a
 * pile each, and the small change shares the third.
 */
export function pilesOf(amount: number): ChipValue[][] {
  const piles: ChipValue[][] = [];
  let left = amount;
  for (const value of LARGEST_FIRST) {
    const count = Math.floor(left / value);
    if (count > 0) piles.push(Array<ChipValue>(count).fill(value));
    left %= value;
  }
  return piles.length > 3 ? [...piles.slice(0, 2), piles.slice(2).flat()] : piles;
}
