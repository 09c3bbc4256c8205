import { addShare, certainly, noChances } from '#engine/chances.ts';
import type { Chances } from '#shared/advice.ts';
import type { Thousandths } from '#shared/games/twenty-one/points.ts';
import { isOver, outcomeOf, sizeOf, TARGET, type CardRange } from '../rules.ts';
import type { Finish } from './turn.ts';

/**
 * How the follower's turn ends, against a known total. A final total is behind the mark, level with
 * it, ahead of it or over, so an attack card's chances are a matter of counting cards.
 */
export class Chase implements Finish {
  /** The total to beat. A leader who is over is beaten by any total up to the target. */
  readonly mark: Thousandths;
  readonly #cards: number;
  readonly #behind: Chances;
  readonly #level: Chances;
  readonly #ahead: Chances;
  readonly #over: Chances;

  constructor(
    readonly attack: CardRange,
    against: Thousandths,
  ) {
    const endingOn = (total: Thousandths): Chances =>
      certainly(outcomeOf(total, against), isOver(total));
    this.mark = Math.min(against, TARGET);
    this.#cards = sizeOf(attack);
    this.#behind = endingOn(this.mark - attack.step);
    this.#level = endingOn(this.mark);
    this.#ahead = endingOn(TARGET);
    this.#over = endingOn(TARGET + attack.step);
  }

  stop(total: Thousandths): Chances {
    if (isOver(total)) return this.#over;
    if (total === this.mark) return this.#level;
    return total < this.mark ? this.#behind : this.#ahead;
  }

  takeAttackCard(total: Thousandths): Chances {
    const behind = this.#shareUpTo(this.mark - this.attack.step - total);
    const notAhead = this.#shareUpTo(this.mark - total);
    const notOver = this.#shareUpTo(TARGET - total);
    if (behind === 1) return this.#behind;
    if (notOver === 0) return this.#over;
    const chances = noChances();
    addShare(chances, behind, this.#behind);
    addShare(chances, notAhead - behind, this.#level);
    addShare(chances, notOver - notAhead, this.#ahead);
    addShare(chances, 1 - notOver, this.#over);
    return chances;
  }

  /**
   * A dependent card can help only a total that is over, or one so near the mark that the lowest
   * attack card passes it. Any other is already ahead, or has the better chance the higher it is.
   */
  mayWantLess(total: Thousandths): boolean {
    return isOver(total) || (total <= this.mark && total + this.attack.lowest > this.mark);
  }

  /** Of the attack cards, those worth `most` or less. */
  #shareUpTo(most: Thousandths): number {
    const { lowest, highest, step } = this.attack;
    if (most < lowest) return 0;
    return most >= highest ? 1 : ((most - lowest) / step + 1) / this.#cards;
  }
}
