/** The two optional cards that end a turn, solved backwards. Leader and follower share this. */
import { addShare, isBetter, noChances, valueOf, type Option } from '#engine/chances.ts';
import type { Chances } from '#shared/advice.ts';
import type { CardAnswer } from '#shared/cards.ts';
import type { Thousandths } from '#shared/games/twenty-one/points.ts';
import type { DuelCardKind } from '#shared/games/twenty-one/types.ts';
import { DEPENDENT_RANGE, MOST_CARDS, sizeOf, TARGET } from '../rules.ts';

/** The lowest that a turn can end on. */
export const LOWEST_TOTAL: Thousandths = -(MOST_CARDS + 1) * DEPENDENT_RANGE.highest;

/** Above this, no dependent card can rescue a total, so all totals are alike. */
export const HIGHEST_RESCUE: Thousandths = TARGET + DEPENDENT_RANGE.highest;

const DEPENDENT_SHARE = 1 / sizeOf(DEPENDENT_RANGE);

/** How a turn can end from a total. This is all that sets the leader apart from the follower. */
export interface Finish {
  stop(total: Thousandths): Chances;
  takeAttackCard(total: Thousandths): Chances;
}

/** Whether a player takes an optional card, for those who do not simply make the better choice. */
export type Habit = (step: DuelCardKind, total: Thousandths) => boolean;

/** What a player does when offered a card, and where it leads. */
export interface Move extends Option<CardAnswer> {
  /** The value of taking the card, less that of declining it. */
  gain: number;
}

export class Turn {
  constructor(
    private readonly finish: Finish,
    private readonly habit?: Habit,
  ) {}

  options(step: DuelCardKind, total: Thousandths): Option<CardAnswer>[] {
    return [
      { answer: 0, chances: this.#decline(step, total) },
      { answer: 1, chances: this.#take(step, total) },
    ];
  }

  choose(step: DuelCardKind, total: Thousandths): Move {
    const declined = this.#decline(step, total);
    const taken = this.#take(step, total);
    const gain = valueOf(taken) - valueOf(declined);
    return this.#takes(step, total, declined, taken)
      ? { answer: 1, chances: taken, gain }
      : { answer: 0, chances: declined, gain };
  }

  #decline(step: DuelCardKind, total: Thousandths): Chances {
    return step === 'attack' ? this.finish.stop(total) : this.offeredAttackCard(total);
  }

  #take(step: DuelCardKind, total: Thousandths): Chances {
    if (step === 'attack') return this.finish.takeAttackCard(total);
    const chances = noChances();
    const { lowest, highest, step: apart } = DEPENDENT_RANGE;
    for (let card = lowest; card <= highest; card += apart) {
      addShare(chances, DEPENDENT_SHARE, this.offeredAttackCard(total - card));
    }
    return chances;
  }

  offeredAttackCard(total: Thousandths): Chances {
    const declined = this.finish.stop(total);
    if (declined.win === 1 && !this.habit) return declined;
    const taken = this.finish.takeAttackCard(total);
    return this.#takes('attack', total, declined, taken) ? taken : declined;
  }

  #takes(step: DuelCardKind, total: Thousandths, declined: Chances, taken: Chances): boolean {
    return this.habit ? this.habit(step, total) : isBetter(taken, declined);
  }
}
