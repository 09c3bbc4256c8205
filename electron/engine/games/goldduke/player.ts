import type { GoldDukePosition } from '#shared/games/goldduke/types.ts';
import { checkCard, checkFacing, type Card, type Facing } from '#engine/cards/card.ts';
import { checkName } from '#engine/checks.ts';
import { MIN_BET, STARTING_BANKROLL } from '#engine/money.ts';

/** More than a hand of GoldDuke needs. A list that never grows is faster to write to. */
const ROOM = 16;

/**
 * The cards in front of someone. It keeps its list from round to round, as new ones are slow, and
 * its fields are plain ones, as V8 reads those faster than private ones.
 */
export class Hand {
  private readonly held = new Array<Card>(ROOM);
  private size = 0;
  total = 0;

  get cards(): Card[] {
    return this.held.slice(0, this.size);
  }

  /** What each card is worth. */
  get points(): number[] {
    const points = new Array<number>(this.size);
    for (let index = 0; index < this.size; index++) {
      points[index] = (this.held[index] as Card).points;
    }
    return points;
  }

  add(card: Card): void {
    this.total += card.points;
    this.held[this.size++] = card;
  }

  clear(): void {
    this.size = 0;
    this.total = 0;
  }
}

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

/** Stands in for whoever decides elsewhere: a seat of the card room, or a bot. */
export class StandIn extends Player {
  constructor(
    name: string,
    private readonly decide: (position: GoldDukePosition) => number,
    private readonly bet: number = MIN_BET,
  ) {
    super(name);
  }

  override howMuchDoYouBet(): number {
    return this.bet;
  }

  howManyCardsDoYouWant(position: GoldDukePosition): number {
    return this.decide(position);
  }
}
