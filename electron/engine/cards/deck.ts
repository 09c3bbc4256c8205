import { RANKS, SUITS } from '#shared/cards.ts';
import { Refusal } from '#shared/refusal.ts';
import type { Random } from '../random.ts';
import { Card } from './card.ts';

/** A new deck's order, which is part of how a seed becomes cards: 2 to ace, suit by suit. */
export const NEW_DECK: readonly Card[] = SUITS.flatMap((suit) =>
  RANKS.map((rank) => new Card(rank, suit)),
);

export class Deck {
  readonly #cards: Card[] = [...NEW_DECK];
  readonly #random: Random;
  #dealt = 0;

  constructor(random: Random) {
    this.#random = random;
  }

  /** Takes every card back. The mixing itself is done by `nextCard`, as far as a round needs it. */
  shuffle(): void {
    this.#dealt = 0;
  }

  /** One step of a Fisher–Yates shuffle: a whole one costs 51 draws, and a round uses about six. */
  nextCard(): Card {
    const cards = this.#cards;
    const top = this.#dealt;
    if (top === cards.length) throw new Refusal('The deck is empty.');
    const chosen = this.choose(cards, top);
    const card = cards[chosen] as Card;
    cards[chosen] = cards[top] as Card;
    cards[top] = card;
    this.#dealt = top + 1;
    return card;
  }

  /** The index of the next card, among those from `top` on, which are not dealt yet. */
  protected choose(cards: readonly Card[], top: number): number {
    return top + this.#random.below(cards.length - top);
  }
}
