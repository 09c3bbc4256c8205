import type { Chances } from '#shared/advice.ts';
import type { Thousandths } from '#shared/games/twenty-one/points.ts';
import type { Opening } from '#shared/games/twenty-one/types.ts';
import { bestOf, certainly, isBetter, type Option } from '#engine/chances.ts';
import { isOver, OPENINGS, TARGET, type CardRange } from '../rules.ts';
import { CardSum } from './card-sum.ts';
import { Chase } from './chase.ts';
import { chancesOfOpening, stretchesOf } from './stretches.ts';
import { Turn, type Habit } from './turn.ts';

/** The follower's opening against a leader's total, and the follower's chances with it. */
export type Replies = (against: Thousandths) => Option<Opening>;

/**
 * Works out a reply to each of the leader's totals, in rising order. All totals below zero are
 * alike, since taking no cards beats them, and so are all that are over.
 */
export function tabulateReplies(step: Thousandths, replyTo: Replies): Replies {
  const [lowest, highest] = [-step, TARGET + step];
  const replies: Option<Opening>[] = [];
  for (let against = lowest; against <= highest; against += step) replies.push(replyTo(against));
  return (against) => {
    const alike = Math.min(Math.max(against, lowest), highest);
    return replies[(alike - lowest) / step] as Option<Opening>;
  };
}

/** The follower's side of the duel, which depends on the leader's total and not on their age. */
export class Follower {
  #attackSums: CardSum[] | undefined;
  #replies: Replies | undefined;

  constructor(private readonly attack: CardRange) {}

  turn(against: Thousandths): Turn {
    return new Turn(new Chase(this.attack, against));
  }

  /** Gives the chances of any opening against this total. */
  openingsAgainst(against: Thousandths, habit?: Habit): (opening: Opening) => Chances {
    const attackSums = (this.#attackSums ??= CardSum.forEachCount(this.attack));
    const stretches = stretchesOf(new Chase(this.attack, against), habit);
    return (opening) => chancesOfOpening(opening, attackSums, stretches);
  }

  get bestReplies(): Replies {
    return (this.#replies ??= this.#findBestReplies());
  }

  /**
   * An opening's value only falls as the total to beat rises. So the chances last worked out for
   * it are a ceiling, and it needs no new look until the best opening has sunk to that ceiling.
   */
  #findBestReplies(): Replies {
    const unbeaten = certainly('win', false);
    const ceilings = OPENINGS.map((answer) => ({ answer, chances: unbeaten }));
    let best = bestOf(ceilings);
    return tabulateReplies(this.attack.step, (against) => {
      const chancesOf = this.openingsAgainst(against);
      // Past the target the value jumps back up, so the ceilings no longer hold.
      if (isOver(against)) for (const ceiling of ceilings) ceiling.chances = unbeaten;
      const floor = chancesOf(best.answer);
      const rivals = ceilings.filter(({ chances }) => !isBetter(floor, chances));
      for (const rival of rivals) {
        rival.chances = rival.answer === best.answer ? floor : chancesOf(rival.answer);
      }
      return (best = { ...bestOf(rivals) });
    });
  }
}
