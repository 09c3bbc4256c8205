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
  // Every card reads these, and a field that starts as undefined is slower to read for ever after.
  /** Each card as its place in a new deck. Those before `top` are dealt. */
  declare private readonly cards: Uint8Array;
  declare private top: number;
  declare private byPoints: number[];
  declare private readonly random: Random;
  readonly #full: { cards: Uint8Array; byPoints: number[] };

  constructor(
    decks: number,
    left: Copies,
    random: Random,
    private readonly deal?: SetDeal,
  ) {
    const full = fullShoe(decks);
    this.#full = { cards: Uint8Array.from(layOut(full)), byPoints: byPoints(full) };
    this.cards = new Uint8Array(sizeOf(full));
    this.top = sizeOf(full) - sizeOf(left);
    this.cards.set(layOut(left), this.top);
    this.byPoints = byPoints(left);
    this.random = random;
  }

  get dealt(): number {
    return this.top;
  }

  get left(): number {
    return this.cards.length - this.top;
  }

  leftByPoints(): number[] {
    return this.byPoints.slice();
  }

  leftByCard(): Copies {
    const copies = NEW_DECK.map(() => 0);
    for (const place of this.cards.subarray(this.top)) (copies[place] as number)++;
    return copies;
  }

  /** Makes the shoe full again. */
  shuffle(): void {
    this.cards.set(this.#full.cards);
    this.byPoints = this.#full.byPoints.slice();
    this.top = 0;
  }

  /** One step of a Fisher–Yates shuffle, as in a `Deck`. */
  nextCard(): Card {
    const cards = this.cards;
    const chosen =
      this.top + (this.deal ? this.#chooseSet(this.deal) : this.random.below(this.left));
    const card = NEW_DECK[cards[chosen] as number] as Card;
    cards[chosen] = cards[this.top++] as number;
    (this.byPoints[card.points - LOWEST_POINTS] as number)--;
    return card;
  }

  #chooseSet(deal: SetDeal): number {
    const left = Array.from(this.cards.subarray(this.top), (place) => NEW_DECK[place] as Card);
    return chooseSetCard(deal, left, this.random, 'shoe');
  }
}
