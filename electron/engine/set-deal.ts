/** Cards chosen beforehand, as text. Each game reads them in its own way. */
export class SetDeal {
  #next = 0;

  constructor(private readonly cards: readonly string[]) {}

  /** Undefined once the list has ended. */
  take(): string | undefined {
    return this.#next < this.cards.length ? this.cards[this.#next++] : undefined;
  }

  /** The next cards, or as many as there are, without taking them. */
  peek(count: number): readonly string[] {
    return this.cards.slice(this.#next, this.#next + count);
  }

  get remaining(): readonly string[] {
    return this.cards.slice(this.#next);
  }
}
