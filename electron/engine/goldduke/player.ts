import type { GoldDukePosition } from '../../../shared/position.ts';
import { MIN_BET, STARTING_BANKROLL } from '../money.ts';
import type { Card, Facing } from './card.ts';

/** Someone in a GoldDuke seat. A subclass decides when to draw, and may decide what to bet. */
export abstract class Player {
  cash: number = STARTING_BANKROLL;
  #cards: Card[] = [];
  #total = 0;
  #faceUpTotal = 0;

  constructor(readonly name: string) {}

  get cards(): readonly Card[] {
    return this.#cards;
  }

  get total(): number {
    return this.#total;
  }

  /** What onlookers can add up. */
  get faceUpTotal(): number {
    return this.#faceUpTotal;
  }

  takeThisCard(card: Card, facing: Facing = 'up'): void {
    this.#cards.push(card);
    this.#total += card.points;
    if (facing === 'up') this.#faceUpTotal += card.points;
  }

  giveBackYourCards(): void {
    this.#cards = [];
    this.#total = 0;
    this.#faceUpTotal = 0;
  }

  howMuchDoYouBet(): number {
    return MIN_BET;
  }

  /** 1 to take the card that is offered, or 0 to stand. */
  abstract howManyCardsDoYouWant(position: GoldDukePosition): number;

  toString(): string {
    return this.name;
  }
}
