import type { Grade } from '#shared/advice.ts';
import { EQUAL_WITHIN } from './chances.ts';

/** The cost, per unit bet, at which each grade begins. */
const COSTLY_GRADES: readonly { grade: Grade; from: number }[] = [
  { grade: 'blunder', from: 0.12 },
  { grade: 'mistake', from: 0.06 },
  { grade: 'inaccuracy', from: 0.03 },
];

export function judge(bestValue: number, value: number): { cost: number; grade: Grade } {
  const cost = bestValue - value;
  if (cost <= EQUAL_WITHIN) return { cost: 0, grade: 'best' };
  const costly = COSTLY_GRADES.find(({ from }) => cost >= from - EQUAL_WITHIN);
  return { cost, grade: costly?.grade ?? 'close' };
}
