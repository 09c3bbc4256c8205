import type { Random, SetDeal } from '../random.ts';
import { ACE_POINTS, LOWEST_POINTS, type Card } from './card.ts';
import { NEW_DECK } from './deck.ts';
import { chooseSetCard } from './stacked-deck.ts';

/** How many there are of each card, in a new deck's order. */
export type Copies = readonly number[];

export function fullShoe(decks: number): Copies {
  return NEW_DECK.map(() => decks);
}

export function sizeOf(copies: Copies): number {
  return copies.reduce((sum, count) => sum + count, 0);
}

/** Ten counts, for 2 to ace. */
export function byPoints(copies: Copies): number[] {
  const counts = Array.from({ length: ACE_POINTS - LOWEST_POINTS + 1 }, () => 0);
  NEW_DECK.forEach(({ points }, index) => {
    (counts[points - LOWEST_POINTS] as number) += copies[index] as number;
  });
  return counts;
}

/** The order is part of how a seed becomes cards: a new deck's, with each card's copies together. */
function layOut(copies: Copies): number[] {
  const places: number[] = [];
  copies.forEach((count, place) => {
    for (let copy = 0; copy < count; copy++) places.push(place);
  });
  return places;
}

/** Several decks, in no order: each card is drawn at random from those that are left. */
export class Shoe {
  /** The cards that are left, each as its place in a new deck. */
  #cards: number[];
  readonly #size: number;

  constructor(
    private readonly full: Copies,
    left: Copies,
    private readonly random: Random,
    private readonly deal?: SetDeal,
  ) {
    this.#cards = layOut(left);
    this.#size = sizeOf(full);
  }

  get dealt(): number {
    return this.#size - this.left;
  }

  get left(): number {
    return this.#cards.length;
  }

  leftByPoints(): number[] {
    return byPoints(this.leftByCard());
  }

  leftByCard(): Copies {
    const copies = NEW_DECK.map(() => 0);
    for (const place of this.#cards) (copies[place] as number)++;
    return copies;
  }

  /** Makes the shoe full again. */
  shuffle(): void {
    this.#cards = layOut(this.full);
  }

  /** One step of a Fisher–Yates shuffle, as in a `Deck`: the top card takes the chosen one's place. */
  nextCard(): Card {
    const cards = this.#cards;
    const chosen = this.deal ? this.#chooseSet(this.deal) : this.random.below(cards.length);
    const card = NEW_DECK[cards[chosen] as number] as Card;
    cards[chosen] = cards[0] as number;
    cards.shift();
    return card;
  }

  #chooseSet(deal: SetDeal): number {
    const left = this.#cards.map((place) => NEW_DECK[place] as Card);
    return chooseSetCard(deal, left, this.random, 'shoe');
  }
}
