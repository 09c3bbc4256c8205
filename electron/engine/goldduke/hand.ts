import type { Card } from '../cards/card.ts';

/** The cards in front of someone. It keeps its list from round to round, as new ones are slow. */
export class Hand {
  readonly #cards: Card[] = [];
  #size = 0;
  #total = 0;

  get cards(): Card[] {
    return this.#cards.slice(0, this.#size);
  }

  /** What each card is worth. */
  get points(): number[] {
    const points = new Array<number>(this.#size);
    for (let index = 0; index < this.#size; index++) {
      points[index] = (this.#cards[index] as Card).points;
    }
    return points;
  }

  get total(): number {
    return this.#total;
  }

  add(card: Card): void {
    this.#cards[this.#size++] = card;
    this.#total += card.points;
  }

  clear(): void {
    this.#size = 0;
    this.#total = 0;
  }
}
