import { POINT, type Thousandths } from '#shared/games/twenty-one/points.ts';
import { DUEL_RULES } from '#shared/games/twenty-one/rules.ts';
import type { Age, DuelCardKind, Mode } from '#shared/games/twenty-one/types.ts';
import { addMoney } from '#shared/numbers.ts';
import { checkList, checkMoney, checkName, checkRule, refuse } from '#engine/checks.ts';
import { STARTING_BANKROLL } from '#engine/money.ts';
import { attackRange, DEPENDENT_RANGE, describeRange, isInRange, type CardRange } from './rules.ts';

function checkCard(card: Thousandths, range: CardRange, kind: DuelCardKind): Thousandths {
  return isInRange(card, range) ? card : refuseCard(card, range, kind);
}

function refuseCard(card: unknown, range: CardRange, kind: DuelCardKind): never {
  const unit = `in whole thousandths (2 * POINT is ${2 * POINT})`;
  return refuse(`This player’s ${kind} card is ${describeRange(range)}, ${unit}`, card);
}

function checkedSum(cards: readonly Thousandths[], range: CardRange, kind: DuelCardKind): number {
  let sum = 0;
  for (const card of checkList(cards, 'The cards')) sum += checkCard(card, range, kind);
  return sum;
}

function checkPlayer(other: DuelPlayer): DuelPlayer {
  return other instanceof DuelPlayer ? other : refuse('The other must be a DuelPlayer', other);
}

/** One side of the duel: a name, cash and two rows of cards. Cards are in thousandths. */
export abstract class DuelPlayer {
  /** Decides the range of the attack cards. */
  abstract readonly age: Age;
  #name: string;
  #mode: Mode;
  #cash: number = STARTING_BANKROLL;
  #dependentCards: Thousandths[] = [];
  #attackCards: Thousandths[] = [];
  #dependentSum: Thousandths = 0;
  #attackSum: Thousandths = 0;

  /** HD is the default, as it allows every card of either mode. */
  constructor(name: string = '', mode: Mode = 'hd') {
    this.#name = checkName(name);
    this.#mode = checkRule(DUEL_RULES, 'mode', mode);
  }

  /** A player of the same age and state, sharing nothing with this one. */
  abstract copy(): DuelPlayer;

  /** Takes on the other's name, mode, cash and cards, sharing nothing with it. */
  assign(other: DuelPlayer): this {
    // An Adult's cards may be too high for a Youth, and a refusal must change nothing.
    checkedSum(checkPlayer(other).attackCards, attackRange(this.age, other.#mode), 'attack');
    this.name = other.name;
    this.#mode = other.#mode;
    this.#cash = other.cash;
    this.replaceDependentCards(other.dependentCards);
    this.replaceAttackCards(other.attackCards);
    return this;
  }

  /** Gives up every card, to play a turn in a match of this mode. */
  beginTurn(mode: Mode): void {
    if (mode !== this.#mode) this.#mode = checkRule(DUEL_RULES, 'mode', mode);
    this.#dependentCards = [];
    this.#attackCards = [];
    this.#dependentSum = this.#attackSum = 0;
  }

  get name(): string {
    return this.#name;
  }

  set name(name: string) {
    this.#name = checkName(name);
  }

  get cash(): number {
    return this.#cash;
  }

  addCash(amount: number): void {
    this.#cash = addMoney(this.#cash, checkMoney(amount));
  }

  /** May leave the player below $0. */
  removeCash(amount: number): void {
    this.#cash = addMoney(this.#cash, -checkMoney(amount));
  }

  get dependentCards(): readonly Thousandths[] {
    return [...this.#dependentCards];
  }

  replaceDependentCards(cards: readonly Thousandths[]): void {
    this.#dependentSum = checkedSum(cards, DEPENDENT_RANGE, 'dependent');
    this.#dependentCards = [...cards];
  }

  addDependentCard(card: Thousandths): void {
    this.#dependentCards.push(checkCard(card, DEPENDENT_RANGE, 'dependent'));
    this.#dependentSum += card;
  }

  get dependentSum(): Thousandths {
    return this.#dependentSum;
  }

  get attackCards(): readonly Thousandths[] {
    return [...this.#attackCards];
  }

  replaceAttackCards(cards: readonly Thousandths[]): void {
    this.#attackSum = checkedSum(cards, attackRange(this.age, this.#mode), 'attack');
    this.#attackCards = [...cards];
  }

  addAttackCard(card: Thousandths): void {
    this.#attackCards.push(checkCard(card, attackRange(this.age, this.#mode), 'attack'));
    this.#attackSum += card;
  }

  get attackSum(): Thousandths {
    return this.#attackSum;
  }

  get total(): Thousandths {
    return this.attackSum - this.dependentSum;
  }

  equals(other: DuelPlayer): boolean {
    return this.total === checkPlayer(other).total;
  }

  isLessThan(other: DuelPlayer): boolean {
    return this.total < checkPlayer(other).total;
  }

  isGreaterThan(other: DuelPlayer): boolean {
    return this.total > checkPlayer(other).total;
  }

  valueOf(): Thousandths {
    return this.total;
  }

  toString(): string {
    return this.name;
  }

  /** `a < b` compares points, while `'Hello, ' + a` still gives the name. */
  [Symbol.toPrimitive](hint: string): Thousandths | string {
    return hint === 'number' ? this.valueOf() : this.toString();
  }
}

export class YouthPlayer extends DuelPlayer {
  readonly age: Age = 'youth';

  /** From a name, or as a copy of another player. */
  constructor(source?: string | DuelPlayer, mode?: Mode) {
    super(source instanceof DuelPlayer ? '' : source, mode);
    if (source instanceof DuelPlayer) this.assign(source);
  }

  copy(): YouthPlayer {
    return new YouthPlayer(this);
  }
}

export class AdultPlayer extends DuelPlayer {
  readonly age: Age = 'adult';

  /** From a name, or as a copy of another player. */
  constructor(source?: string | DuelPlayer, mode?: Mode) {
    super(source instanceof DuelPlayer ? '' : source, mode);
    if (source instanceof DuelPlayer) this.assign(source);
  }

  copy(): AdultPlayer {
    return new AdultPlayer(this);
  }
}

export function createDuelPlayer(name: string, age: Age, mode?: Mode): DuelPlayer {
  return age === 'youth' ? new YouthPlayer(name, mode) : new AdultPlayer(name, mode);
}
