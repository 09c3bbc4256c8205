import type { Thousandths } from '#shared/games/twenty-one/points.ts';
import type { Age } from '#shared/games/twenty-one/types.ts';
import { STARTING_BANKROLL } from '../money.ts';

function sum(cards: readonly Thousandths[]): Thousandths {
  return cards.reduce((total, card) => total + card, 0);
}

/** One side of the duel: a name, cash and two rows of cards. Cards are in thousandths. */
export abstract class DuelPlayer {
  /** Decides the range of the attack cards. */
  abstract readonly age: Age;
  #cash: number = STARTING_BANKROLL;
  #dependentCards: Thousandths[] = [];
  #attackCards: Thousandths[] = [];
  #dependentSum: Thousandths = 0;
  #attackSum: Thousandths = 0;

  constructor(public name: string = '') {}

  /** A player of the same age and state, sharing nothing with this one. */
  abstract copy(): DuelPlayer;

  /** Takes on the other's name, cash and cards, sharing nothing with it. */
  assign(other: DuelPlayer): this {
    this.name = other.name;
    this.#cash = other.cash;
    this.replaceDependentCards(other.dependentCards);
    this.replaceAttackCards(other.attackCards);
    return this;
  }

  get cash(): number {
    return this.#cash;
  }

  addCash(amount: number): void {
    this.#cash += amount;
  }

  /** May leave the player below $0. */
  removeCash(amount: number): void {
    this.#cash -= amount;
  }

  get dependentCards(): readonly Thousandths[] {
    return this.#dependentCards;
  }

  replaceDependentCards(cards: readonly Thousandths[]): void {
    this.#dependentCards = [...cards];
    this.#dependentSum = sum(cards);
  }

  addDependentCard(card: Thousandths): void {
    this.#dependentCards.push(card);
    this.#dependentSum += card;
  }

  get dependentSum(): Thousandths {
    return this.#dependentSum;
  }

  get attackCards(): readonly Thousandths[] {
    return this.#attackCards;
  }

  replaceAttackCards(cards: readonly Thousandths[]): void {
    this.#attackCards = [...cards];
    this.#attackSum = sum(cards);
  }

  addAttackCard(card: Thousandths): void {
    this.#attackCards.push(card);
    this.#attackSum += card;
  }

  get attackSum(): Thousandths {
    return this.#attackSum;
  }

  get total(): Thousandths {
    return this.attackSum - this.dependentSum;
  }

  equals(other: DuelPlayer): boolean {
    return this.total === other.total;
  }

  isLessThan(other: DuelPlayer): boolean {
    return this.total < other.total;
  }

  isGreaterThan(other: DuelPlayer): boolean {
    return this.total > other.total;
  }
}

export class YouthPlayer extends DuelPlayer {
  readonly age: Age = 'youth';

  copy(): YouthPlayer {
    return new YouthPlayer().assign(this);
  }
}

export class AdultPlayer extends DuelPlayer {
  readonly age: Age = 'adult';

  copy(): AdultPlayer {
    return new AdultPlayer().assign(this);
  }
}

export function createDuelPlayer(name: string, age: Age): DuelPlayer {
  return age === 'youth' ? new YouthPlayer(name) : new AdultPlayer(name);
}
