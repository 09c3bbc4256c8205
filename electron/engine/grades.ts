import type { Grade } from '#shared/advice.ts';

/** Values this near each other are equal: the rest is rounding. */
export const EQUAL_WITHIN = 1e-9;

/** The cost, per unit bet, at which each grade begins. */
const COSTLY_GRADES: readonly { grade: Grade; from: number }[] = [
  { grade: 'blunder', from: 0.12 },
  { grade: 'mistake', from: 0.06 },
  { grade: 'inaccuracy', from: 0.03 },
];

/** The first item that no other betters. */
export function firstBest<Item>(items: readonly Item[], valueOf: (item: Item) => number): Item {
  const top = items.reduce((top, item) => Math.max(top, valueOf(item)), -Infinity);
  return items.find((item) => top - valueOf(item) <= EQUAL_WITHIN) as Item;
}

export function judge(bestValue: number, value: number): { cost: number; grade: Grade } {
  const cost = bestValue - value;
  if (cost <= EQUAL_WITHIN) return { cost: 0, grade: 'best' };
  const costly = COSTLY_GRADES.find(({ from }) => cost >= from - EQUAL_WITHIN);
  return { cost, grade: costly?.grade ?? 'close' };
}
