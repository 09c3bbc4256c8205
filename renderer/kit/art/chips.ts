import { PALETTE } from './palette.ts';

/** The chips a player bets with, unless the game has its own. */
export const DENOMINATIONS = [5, 10, 25, 100] as const;

/** White $1 chips only make up odd amounts. */
export type ChipValue = 1 | 5 | 10 | 20 | 25 | 50 | 100;

export const CHIP_COLOURS: Record<ChipValue, { clay: string; spots: string; ink: string }> = {
  1: { clay: '#e9e3d2', spots: '#4a6a9e', ink: PALETTE.navy },
  5: { clay: '#bf2633', spots: PALETTE.ivory, ink: '#9c1622' },
  10: { clay: '#215cb0', spots: PALETTE.ivory, ink: '#17458a' },
  20: { clay: '#d9a521', spots: PALETTE.ivory, ink: '#6f4e00' },
  25: { clay: '#1c9152', spots: PALETTE.ivory, ink: '#0e5f32' },
  50: { clay: '#7d3fa8', spots: PALETTE.ivory, ink: '#5a2680' },
  100: { clay: '#222329', spots: PALETTE.gold, ink: PALETTE.black },
};

const SMALL_CHANGE = [5, 1] as const;

/**
 * An amount in at most three piles, each listed from the bottom up. The two largest values have a
 * pile each, and the small change shares the third.
 */
export function pilesOf(
  amount: number,
  chips: readonly ChipValue[] = DENOMINATIONS,
): ChipValue[][] {
  const piles: ChipValue[][] = [];
  let left = amount;
  for (const value of [...chips.toReversed(), ...SMALL_CHANGE]) {
    const count = Math.floor(left / value);
    if (count > 0) piles.push(Array<ChipValue>(count).fill(value));
    left %= value;
  }
  return piles.length > 3 ? [...piles.slice(0, 2), piles.slice(2).flat()] : piles;
}
