/**
 * An HD opening can land on 200,000 totals, but the follower's chances from there run in straight
 * lines between a few dozen corners. So they are worked out only at the ends of each stretch.
 */
import type { Chances } from '../../../../shared/advice.ts';
import type { Thousandths } from '../../../../shared/numbers.ts';
import type { CardAnswer, Opening } from '../../../../shared/position.ts';
import { addShare, noChances, type Option } from '../../chances.ts';
import { DEPENDENT_RANGE, MOST_CARDS, TARGET } from '../rules.ts';
import type { CardSum } from './card-sum.ts';
import type { Chase } from './chase.ts';
import { dependentSums } from './openings.ts';
import { LOWEST_TOTAL, Turn, type Habit } from './turn.ts';

/** Totals over which the chances change evenly, from `first` to `last`. */
export interface Stretch {
  from: Thousandths;
  to: Thousandths;
  first: Chances;
  last: Chances;
}

/** Covers every total that an opening can land on. */
export function stretchesOf(chase: Chase, habit?: Habit): Stretch[] {
  const turn = new Turn(chase, habit);
  const { step, highest } = chase.attack;
  const stretches: Stretch[] = [];
  const at = (total: Thousandths): Option<CardAnswer> => turn.choose('dependent', total);

  // Where the better answer changes there is one more corner, which halving finds.
  const cover = (from: Thousandths, to: Thousandths, first = at(from), last = at(to)): void => {
    if (first.answer === last.answer) {
      stretches.push({ from, to, first: first.chances, last: last.chances });
      return;
    }
    const middle = from + Math.floor((to - from) / step / 2) * step;
    cover(from, middle, first, at(middle));
    cover(middle + step, to, at(middle + step), last);
  };

  let from = LOWEST_TOTAL;
  for (const corner of cornersOf(chase)) {
    if (corner < from) continue;
    if (corner > from) cover(from, corner - step);
    const { chances } = at(corner);
    stretches.push({ from: corner, to: corner, first: chances, last: chances });
    from = corner + step;
  }
  cover(from, MOST_CARDS * highest);
  return stretches;
}

/**
 * In order, the totals from which the mark or the target is hit exactly: with no attack card, the
 * lowest or the highest, and with any dependent card or none.
 */
function cornersOf({ mark, attack }: Chase): Int32Array {
  const corners: Thousandths[] = [];
  for (let dependent = 0; dependent <= DEPENDENT_RANGE.highest; dependent += DEPENDENT_RANGE.step) {
    for (const card of [0, attack.lowest, attack.highest]) {
      corners.push(mark + dependent - card, TARGET + dependent - card);
    }
  }
  return new Int32Array(corners).sort();
}

/** The average over a straight stretch is the value at its centre of mass. */
export function chancesOfOpening(
  opening: Opening,
  attackSums: readonly CardSum[],
  stretches: readonly Stretch[],
): Chances {
  const attacks = attackSums[opening.attack] as CardSum;
  const dependents = dependentSums(opening);
  const chances = noChances();
  for (const { from, to, first, last } of stretches) {
    let landing = 0;
    let pastFrom = 0;
    for (const { sum, chance } of dependents) {
      const share = attacks.chance(from + sum, to + sum);
      if (share === 0) continue;
      landing += chance * share;
      pastFrom += chance * (attacks.moment(from + sum, to + sum) - share * (from + sum));
    }
    if (landing === 0) continue;
    const nearLast = to > from ? Math.min(Math.max(pastFrom / (to - from), 0), landing) : 0;
    addShare(chances, landing - nearLast, first);
    addShare(chances, nearLast, last);
  }
  return chances;
}
