import type { Thousandths } from '#shared/games/twenty-one/points.ts';
import type { Opening } from '#shared/games/twenty-one/types.ts';
import { DEPENDENT_RANGE, MOST_CARDS, sizeOf, type CardRange } from '../rules.ts';

/** How the sum of some cards is spread, kept as prefix sums so that any stretch costs two reads. */
export class CardSum {
  readonly #chanceBelow: Float64Array;
  readonly #momentBelow: Float64Array;

  private constructor(
    readonly range: CardRange,
    chanceOf: (sum: Thousandths) => number,
  ) {
    const size = sizeOf(range);
    this.#chanceBelow = new Float64Array(size + 1);
    this.#momentBelow = new Float64Array(size + 1);
    for (let index = 0, chances = 0, moments = 0; index < size; index++) {
      const sum = range.lowest + index * range.step;
      const chance = chanceOf(sum);
      this.#chanceBelow[index + 1] = chances += chance;
      this.#momentBelow[index + 1] = moments += chance * sum;
    }
  }

  /** For each number of cards that an opening may ask for, from none. */
  static forEachCount(card: CardRange): CardSum[] {
    let last = new CardSum({ lowest: 0, highest: 0, step: card.step }, () => 1);
    const sums = [last];
    while (sums.length <= MOST_CARDS) sums.push((last = last.#plus(card)));
    return sums;
  }

  /** That the sum is `from` to `to`, both included. */
  chance(from: Thousandths, to: Thousandths): number {
    return this.#between(this.#chanceBelow, from, to);
  }

  /** Each sum from `from` to `to`, times its chance. */
  moment(from: Thousandths, to: Thousandths): number {
    return this.#between(this.#momentBelow, from, to);
  }

  #between(below: Float64Array, from: Thousandths, to: Thousandths): number {
    const { lowest, highest, step } = this.range;
    const first = Math.max(from, lowest);
    const last = Math.min(to, highest);
    if (first > last) return 0;
    return (
      (below[(last - lowest) / step + 1] as number) - (below[(first - lowest) / step] as number)
    );
  }

  #plus(card: CardRange): CardSum {
    const { lowest, highest, step } = this.range;
    const cards = sizeOf(card);
    return new CardSum(
      { lowest: lowest + card.lowest, highest: highest + card.highest, step },
      (sum) => this.chance(sum - card.highest, sum - card.lowest) / cards,
    );
  }
}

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
