import type { Thousandths } from '#shared/games/twenty-one/points.ts';
import type { Opening } from '#shared/games/twenty-one/types.ts';
import { DEPENDENT_RANGE } from '../rules.ts';
import { CardSum } from './card-sum.ts';

interface DependentSum {
  sum: Thousandths;
  chance: number;
}

const DEPENDENT_SUMS = CardSum.forEachCount(DEPENDENT_RANGE).map((cards) => {
  const { lowest, highest, step } = cards.range;
  const sums: DependentSum[] = [];
  for (let sum = lowest; sum <= highest; sum += step) {
    sums.push({ sum, chance: cards.chance(sum, sum) });
  }
  return sums;
});

/** All that an opening's dependent cards can add up to. They are whole, so the list is short. */
export function dependentSums({ dependent }: Opening): readonly DependentSum[] {
  return DEPENDENT_SUMS[dependent] as DependentSum[];
}
