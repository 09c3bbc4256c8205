import type { GoldDukePosition } from '#shared/games/goldduke/types.ts';
import { checkCard, checkFacing, type Card, type Facing } from '#engine/cards/card.ts';
import { checkName } from '#engine/checks.ts';
import { MIN_BET, STARTING_BANKROLL } from '#engine/money.ts';
import { Hand } from './hand.ts';

/** Someone in a GoldDuke seat. A subclass decides when to draw, and may decide what to bet. */
export abstract class Player {
  cash: number = STARTING_BANKROLL;
  readonly #hand = new Hand();
  #faceDownTotal = 0;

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
    return this.#hand.total - this.#faceDownTotal;
  }

  /** Whether its positions need their lists of cards, which take a simulation time to make. */
  get readsCards(): boolean {
    return true;
  }

  takeThisCard(card: Card, facing: Facing = 'up'): void {
    checkCard(card);
    if (facing !== 'up') {
      checkFacing(facing);
      this.#faceDownTotal += card.points;
    }
    this.#hand.add(card);
  }

  giveBackYourCards(): void {
    this.#hand.clear();
    this.#faceDownTotal = 0;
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
