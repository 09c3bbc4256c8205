import { ACE_POINTS, DEALER_DRAWS_TO, dealerDraws } from '../rules.ts';
import { CARD_POINTS, countOf, handOf, HANDS, sum, type Counts, type Hand } from './hands.ts';

/** Works out where a dealer who shows `up` will end. */
export class DealerTotals {
  readonly #start: Hand;
  /** Every hand that this dealer draws to. */
  readonly #drawing: readonly Hand[];
  /** The chance of passing through each hand. All zero between calls. */
  readonly #reached = new Float64Array(HANDS.length);

  constructor(readonly up: number) {
    this.#start = handOf([up]);
    this.#drawing = HANDS.filter((hand) => countOf(hand.counts, up) > 0 && dealerDraws(hand.total));
  }

  /**
   * The chance of each final total, indexed by points. `deck` is every card that no player holds.
   * Nobody has seen the hidden card, so it is as good as the dealer's first draw.
   */
  chancesFrom(deck: Counts): number[] {
    const reached = this.#reached;
    const finals = new Array<number>(DEALER_DRAWS_TO + ACE_POINTS + 1).fill(0);
    const deckSize = sum(deck);
    reached[this.#start.id] = 1;
    for (const hand of this.#drawing) {
      const perCard = (reached[hand.id] as number) / (deckSize - hand.size);
      reached[hand.id] = 0;
      if (!perCard) continue;
      for (const points of CARD_POINTS) {
        const chance = perCard * (countOf(deck, points) - countOf(hand.counts, points));
        const total = hand.total + points;
        const next = hand.next[points];
        if (!dealerDraws(total)) finals[total] = (finals[total] as number) + chance;
        else if (next) reached[next.id] = (reached[next.id] as number) + chance;
      }
    }
    return finals;
  }
}
