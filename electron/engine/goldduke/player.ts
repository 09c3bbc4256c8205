import type { GoldDukePosition } from '#shared/games/goldduke/types.ts';
import { checkCard, checkFacing, type Card, type Facing } from '../cards/card.ts';
import { checkName } from '../checks.ts';
import { MIN_BET, STARTING_BANKROLL } from '../money.ts';
import { Hand } from './hand.ts';

/** Someone in a GoldDuke seat. A subclass decides when to draw, and may decide what to bet. */
export abstract class Player {
  cash: number = STARTING_BANKROLL;
  readonly #hand = new Hand();
  #faceUpTotal = 0;

  constructor(readonly name: string = '') {
    checkName(name);
  }

  get cards(): readonly Card[] {
    return this.#hand.cards;
  }

  /** What each card is worth. */
  get cardPoints(): number[] {
    return this.#hand.points;
  }

  get total(): number {
    return this.#hand.total;
  }

  /** What onlookers can add up. */
  get faceUpTotal(): number {
    return this.#faceUpTotal;
  }

  takeThisCard(card: Card, facing: Facing = 'up'): void {
    checkCard(card);
    checkFacing(facing);
    this.#hand.add(card);
    if (facing === 'up') this.#faceUpTotal += card.points;
  }

  giveBackYourCards(): void {
    this.#hand.clear();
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
