/** The engine's only source of chance, always passed in. */
export interface Random {
  /** A uniform whole number from 0 up to, but not including, `bound`. */
  below(bound: number): number;
}

/**
 * Cards chosen beforehand, as text. Each game reads them in its own way. Null stands for a card
 * that is drawn at random, from those that the list does not go on to name.
 */
export type SetCards = readonly (string | null)[];

export class SetDeal {
  #next = 0;

  constructor(private readonly cards: SetCards) {}

  /** Undefined once the list has ended. */
  take(): string | null | undefined {
    return this.#next < this.cards.length ? this.cards[this.#next++] : undefined;
  }

  /** The next cards, or as many as there are, without taking them. */
  peek(count: number): SetCards {
    return this.cards.slice(this.#next, this.#next + count);
  }

  get remaining(): SetCards {
    return this.cards.slice(this.#next);
  }
}
