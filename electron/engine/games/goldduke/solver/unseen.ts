import type { DealerTotals } from './dealer-totals.ts';
import { countCards, countOf, FULL_DECK, sum, without, type Counts } from '../counts.ts';
import { remembered, type Hand } from './hands.ts';

/** The cards that a seat cannot see, and so what may come to it and to the dealer. */
export class Unseen {
  /** Before the seat has any cards of its own. */
  readonly #counts: Counts;
  readonly #size: number;

  /** The chance of each of `FINAL_TOTALS`, if the seat stands on this hand. */
  readonly dealerEnds: (hand: Hand) => readonly number[];

  constructor(dealer: DealerTotals, seen: readonly number[], deck: Counts = FULL_DECK) {
    const withUpCard = without(deck, countCards(seen));
    this.#counts = without(withUpCard, countCards([dealer.up]));
    this.#size = sum(this.#counts);
    this.dealerEnds = remembered((hand) => dealer.chancesFrom(withUpCard, hand.counts));
  }

  /** That the hand's next card is worth this many points. */
  chanceOf(points: number, hand: Hand): number {
    const left = countOf(this.#counts, points) - countOf(hand.counts, points);
    return left / (this.#size - hand.size);
  }
}
