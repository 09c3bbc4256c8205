import type { Thousandths } from '#shared/numbers.ts';
import type { Opening } from '#shared/position.ts';
import { DEPENDENT_RANGE, MOST_CARDS } from '../rules.ts';
import { CardSum } from './card-sum.ts';

const COUNTS = Array.from({ length: MOST_CARDS + 1 }, (_, count) => count);

/** From the fewest cards to the most and, among as many, from the fewest dependent cards. */
export const OPENINGS: readonly Opening[] = COUNTS.flatMap((dependent) =>
  COUNTS.map((attack) => ({ dependent, attack })),
).sort((first, second) => first.dependent + first.attack - second.dependent - second.attack);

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
