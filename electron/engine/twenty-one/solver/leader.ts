import type { Chances } from '../../../../shared/advice.ts';
import type { Thousandths } from '../../../../shared/numbers.ts';
import type { Opening } from '../../../../shared/position.ts';
import { addShare, bestOf, noChances, type Option } from '../../chances.ts';
import { isOver, MOST_CARDS, sizeOf, type CardRange } from '../rules.ts';
import type { Replies } from './follower.ts';
import { dependentSums, OPENINGS } from './openings.ts';
import { HIGHEST_RESCUE, LOWEST_TOTAL, Turn, type Habit } from './turn.ts';

type ChancesAt = (total: Thousandths) => Chances;

/** The leader's side of the duel, against a follower whose replies are known. */
export class Leader {
  readonly turn: Turn;
  readonly openings: readonly Option<Opening>[];
  readonly bestOpening: Option<Opening>;

  constructor(attack: CardRange, replies: Replies, habit?: Habit) {
    const stop: ChancesAt = (total) => {
      const { win, push, lose } = replies(total).chances;
      return { win: lose, push, lose: win, over: Number(isOver(total)) };
    };
    this.turn = new Turn({ stop, takeAttackCard: beforeCard(attack, stop) }, habit);
    this.openings = solveOpenings(attack, (total) => this.turn.choose('dependent', total).chances);
    this.bestOpening = bestOf(this.openings);
  }
}

/** Steps back through the attack cards one at a time, and then over the dependent cards' sum. */
function solveOpenings(attack: CardRange, afterOpening: ChancesAt): Option<Opening>[] {
  const withCardsToCome = [afterOpening];
  for (let last = afterOpening; withCardsToCome.length <= MOST_CARDS;) {
    withCardsToCome.push((last = beforeCard(attack, last)));
  }
  return OPENINGS.map((answer) => {
    const chancesAt = withCardsToCome[answer.attack] as ChancesAt;
    const chances = noChances();
    for (const { sum, chance } of dependentSums(answer)) addShare(chances, chance, chancesAt(-sum));
    return { answer, chances };
  });
}

/**
 * Turns the chances after an attack card into the chances before it. That is an average over
 * thousands of cards in HD, which prefix sums make one subtraction.
 */
function beforeCard(attack: CardRange, after: ChancesAt): ChancesAt {
  const { lowest, step } = attack;
  const cards = sizeOf(attack);
  const totals = sizeOf({ lowest: LOWEST_TOTAL, highest: HIGHEST_RESCUE, step });
  const [win, push, lose, over] = [0, 0, 0, 0].map(() => new Float64Array(totals + 1)) as Columns;
  const sum = noChances();
  for (let index = 0; index < totals; index++) {
    addShare(sum, 1, after(LOWEST_TOTAL + index * step));
    win[index + 1] = sum.win;
    push[index + 1] = sum.push;
    lose[index + 1] = sum.lose;
    over[index + 1] = sum.over;
  }
  const pastRescue = after(HIGHEST_RESCUE + step);
  return (total) => {
    const start = Math.min((total + lowest - LOWEST_TOTAL) / step, totals);
    const end = Math.min(start + cards, totals);
    const chances = {
      win: between(win, start, end) / cards,
      push: between(push, start, end) / cards,
      lose: between(lose, start, end) / cards,
      over: between(over, start, end) / cards,
    };
    addShare(chances, 1 - (end - start) / cards, pastRescue);
    return chances;
  };
}

type Columns = [Float64Array, Float64Array, Float64Array, Float64Array];

function between(prefixSums: Float64Array, start: number, end: number): number {
  return (prefixSums[end] as number) - (prefixSums[start] as number);
}
