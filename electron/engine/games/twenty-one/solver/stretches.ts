/**
 * An HD opening can land on 200,000 totals, but the follower's chances from there run in straight
 * lines between a few dozen corners. So they are worked out only at the ends of each stretch.
 */
import type { Chances } from '#shared/advice.ts';
import type { Thousandths } from '#shared/games/twenty-one/points.ts';
import type { Opening } from '#shared/games/twenty-one/types.ts';
import { addShare, noChances } from '#engine/chances.ts';
import { DEPENDENT_RANGE, MOST_CARDS, TARGET } from '../rules.ts';
import { dependentSums, type CardSum } from './card-sum.ts';
import type { Chase } from './chase.ts';
import { LOWEST_TOTAL, Turn, type Habit, type Move } from './turn.ts';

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
  const at = (total: Thousandths): Move => turn.choose('dependent', total);

  // Where the better answer changes there is one more corner: the gain from the card crosses zero.
  const weigh = (from: Thousandths, to: Thousandths, first: Move, last: Move): void => {
    if (first.answer === last.answer) {
      stretches.push({ from, to, first: first.chances, last: last.chances });
      return;
    }
    const steps = (to - from) / step;
    const crossing = Math.floor((steps * first.gain) / (first.gain - last.gain)) || 0;
    const split = from + Math.min(Math.max(crossing, 0), steps - 1) * step;
    weigh(from, split, first, at(split));
    weigh(split + step, to, at(split + step), last);
  };

  const cover = (from: Thousandths, to: Thousandths): void => {
    if (chase.mayWantLess(from)) {
      const first = at(from);
      weigh(from, to, first, to === from ? first : at(to));
    } else {
      const [first, last] = [turn.offeredAttackCard(from), turn.offeredAttackCard(to)];
      stretches.push({ from, to, first, last });
    }
  };

  let from = LOWEST_TOTAL;
  for (const corner of cornersOf(chase)) {
    if (corner <= from) continue;
    cover(from, corner - step);
    from = corner;
  }
  cover(from, MOST_CARDS * highest);
  return stretches;
}

/**
 * In order, the totals at which a new stretch begins: where the total reaches or passes the mark or
 * the target, as it is or with the lowest or highest attack card. A dependent card shifts them all.
 */
function cornersOf(chase: Chase): Int32Array {
  const { lowest, highest, step } = chase.attack;
  const [level, ahead, over] = [chase.mark, chase.mark + step, TARGET + step];
  const unshifted = [
    level - highest,
    TARGET - highest,
    ahead - lowest,
    over - lowest,
    level,
    ahead,
    over,
  ];
  const corners = [...unshifted];
  for (
    let card = DEPENDENT_RANGE.lowest;
    card <= DEPENDENT_RANGE.highest;
    card += DEPENDENT_RANGE.step
  ) {
    for (const corner of unshifted) {
      if (chase.mayWantLess(corner + card)) corners.push(corner + card);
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
