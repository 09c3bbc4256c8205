import type { Rank } from '#shared/cards.ts';

/** A pip's centre, measured from the middle of a 250 × 350 card. */
export interface Pip {
  x: number;
  y: number;
  /** Negative in the lower half, where pips stand on their heads. */
  scale: number;
}

const COLUMN = 39;
const END_ROW = 112;

/** Rows run from −1 (the top) to 1. A side row has a pip on each side. */
const LAYOUTS: Partial<Record<Rank, { size: number; sides: number[]; middle: number[] }>> = {
  2: { size: 0.74, sides: [], middle: [-0.85, 0.85] },
  3: { size: 0.72, sides: [], middle: [-0.9, 0, 0.9] },
  4: { size: 0.57, sides: [-1, 1], middle: [] },
  5: { size: 0.57, sides: [-1, 1], middle: [0] },
  6: { size: 0.57, sides: [-1, 0, 1], middle: [] },
  7: { size: 0.56, sides: [-1, 0, 1], middle: [-0.5] },
  8: { size: 0.56, sides: [-1, 0, 1], middle: [-0.5, 0.5] },
  9: { size: 0.5, sides: [-1.08, -0.38, 0.38, 1.08], middle: [0] },
  10: { size: 0.49, sides: [-1.08, -0.34, 0.34, 1.08], middle: [-0.71, 0.71] },
};

/** The traditional layout of a number card. Aces and courts have pictures instead. */
export function pipsOf(rank: Rank): Pip[] {
  const layout = LAYOUTS[rank];
  if (!layout) return [];
  const { size, sides, middle } = layout;
  const pip = (x: number, row: number): Pip => ({
    x,
    y: row * END_ROW,
    scale: row > 0 ? -size : size,
  });
  return [
    ...sides.flatMap((row) => [pip(-COLUMN, row), pip(COLUMN, row)]),
    ...middle.map((row) => pip(0, row)),
  ];
}
