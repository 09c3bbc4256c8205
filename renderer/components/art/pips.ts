import type { Rank } from '../../../shared/cards.ts';

/** A pip's centre, measured from the middle of a 250 × 350 card. */
export interface Pip {
  x: number;
  y: number;
}

const COLUMN = 39;
const END_ROW = 111;

/** Rows run from −1 (the top) to 1. A side row has a pip on each side. */
const LAYOUTS: Partial<Record<Rank, { sides: number[]; middle: number[] }>> = {
  2: { sides: [], middle: [-0.9, 0.9] },
  3: { sides: [], middle: [-0.9, 0, 0.9] },
  4: { sides: [-0.9, 0.9], middle: [] },
  5: { sides: [-0.9, 0.9], middle: [0] },
  6: { sides: [-0.9, 0, 0.9], middle: [] },
  7: { sides: [-0.9, 0, 0.9], middle: [-0.45] },
  8: { sides: [-0.9, 0, 0.9], middle: [-0.45, 0.45] },
  9: { sides: [-1, -1 / 3, 1 / 3, 1], middle: [0] },
  10: { sides: [-1, -1 / 3, 1 / 3, 1], middle: [-2 / 3, 2 / 3] },
};

/** The traditional layout of a number card. Aces and courts have pictures instead. */
export function pipsOf(rank: Rank): Pip[] {
  const { sides = [], middle = [] } = LAYOUTS[rank] ?? {};
  return [
    ...sides.flatMap((row) => [-COLUMN, COLUMN].map((x) => ({ x, y: row * END_ROW }))),
    ...middle.map((row) => ({ x: 0, y: row * END_ROW })),
  ];
}
