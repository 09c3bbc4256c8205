import {
  formatPoints,
  parsePoints,
  POINT,
  type Thousandths,
} from '#shared/games/twenty-one/points.ts';
import { DUEL_RULES } from '#shared/games/twenty-one/rules.ts';
import type { Age, DuelAnswer, DuelPairing, DuelPosition } from '#shared/games/twenty-one/types.ts';
import type { DuelRules, DuelSeatIndex, LeadRule, Mode } from '#shared/games/twenty-one/types.ts';
import type { Opening, Pair } from '#shared/games/twenty-one/types.ts';
import { Refusal } from '#shared/refusal.ts';
import type { Outcome } from '#shared/round.ts';
import { msg } from '#shared/words/say.ts';
import { checkCardAnswer } from '#engine/checks.ts';
import type { DuelCardKind } from '#shared/games/twenty-one/types.ts';
import type { Random, SetDeal } from '#engine/random.ts';

export const TARGET: Thousandths = 21 * POINT;

export const DEFAULT_RULES: DuelRules = DUEL_RULES.defaults;

/** The most cards of each kind that an opening may ask for. */
export const MOST_CARDS = 10;

/** A card is a uniform draw from `lowest` to `highest`, both included, in steps of `step`. */
export interface CardRange {
  lowest: Thousandths;
  highest: Thousandths;
  step: Thousandths;
}

export const DEPENDENT_RANGE: CardRange = { lowest: POINT, highest: 5 * POINT, step: POINT };

const HIGHEST_ATTACK: Record<Age, Thousandths> = { youth: 10 * POINT, adult: 15 * POINT };
const ATTACK_STEP: Record<Mode, Thousandths> = { regular: POINT, hd: 1 };

export function attackRange(age: Age, mode: Mode): CardRange {
  return { lowest: POINT, highest: HIGHEST_ATTACK[age], step: ATTACK_STEP[mode] };
}

export function isInRange(card: Thousandths, { lowest, highest, step }: CardRange): boolean {
  return typeof card === 'number' && card >= lowest && card <= highest && card % step === 0;
}

/** "a whole number from 1 to 5". */
export function describeRange({ lowest, highest, step }: CardRange): string {
  const values = step === POINT ? 'a whole number' : 'a number';
  return `${values} from ${formatPoints(lowest)} to ${formatPoints(highest)}`;
}

/** How many different cards a range holds. */
export function sizeOf({ lowest, highest, step }: CardRange): number {
  return (highest - lowest) / step + 1;
}

export function isOver(total: Thousandths): boolean {
  return total > TARGET;
}

/** With one more card from the range. */
export function chanceOfGoingOver(total: Thousandths, range: CardRange): number {
  const fitting = sizeOf({ ...range, highest: Math.min(TARGET - total, range.highest) });
  return 1 - Math.max(fitting, 0) / sizeOf(range);
}

/** For the player who ended on `mine`. */
export function outcomeOf(mine: Thousandths, theirs: Thousandths): Outcome {
  if (isOver(mine)) return isOver(theirs) ? 'push' : 'lose';
  if (isOver(theirs) || mine > theirs) return 'win';
  return mine === theirs ? 'push' : 'lose';
}

export function otherSeat(seat: DuelSeatIndex): DuelSeatIndex {
  return seat === 0 ? 1 : 0;
}

export function nextLeader(leader: DuelSeatIndex, lead: LeadRule): DuelSeatIndex {
  return lead === 'alternate' ? otherSeat(leader) : leader;
}

export function canSit(cash: number): boolean {
  return cash > 0;
}

/** The match ends when a player has nothing left. Null while it goes on. */
export function matchWinner(firstCash: number, secondCash: number): DuelSeatIndex | null {
  if (!canSit(firstCash)) return 1;
  return canSit(secondCash) ? null : 0;
}

export function pairingOf(
  { mode }: DuelRules,
  seats: readonly { role: Age }[],
  leader: DuelSeatIndex,
): DuelPairing {
  const ages = seats.map(({ role }) => role) as Pair<Age>;
  return { mode, leader: ages[leader], follower: ages[otherSeat(leader)] };
}

const COUNTS = Array.from({ length: MOST_CARDS + 1 }, (_, count) => count);

/** From the fewest cards to the most and, among as many, from the fewest dependent cards. */
export const OPENINGS: readonly Opening[] = COUNTS.flatMap((dependent) =>
  COUNTS.map((attack) => ({ dependent, attack })),
).sort((first, second) => first.dependent + first.attack - second.dependent - second.attack);

export function checkCount(count: unknown): number {
  if (typeof count === 'number' && Number.isInteger(count) && count >= 0 && count <= MOST_CARDS) {
    return count;
  }
  throw new Refusal(msg('twenty-one.refusal.count', { most: MOST_CARDS }));
}

export function checkOpening(answer: unknown): Opening {
  if (typeof answer === 'object' && answer && 'dependent' in answer && 'attack' in answer) {
    return { dependent: checkCount(answer.dependent), attack: checkCount(answer.attack) };
  }
  throw new Refusal(msg('twenty-one.refusal.opening'));
}

export function checkDuelAnswer({ step }: DuelPosition, answer: unknown): DuelAnswer {
  return step === 'opening' ? checkOpening(answer) : checkCardAnswer(answer);
}

/** Where the duel's cards come from. There is no deck: each card is a draw of its own. */
export type DrawCard = (range: CardRange, kind: DuelCardKind) => Thousandths;

export function randomCards(random: Random): DrawCard {
  return (range) => range.lowest + range.step * random.below(sizeOf(range));
}

/** Draws a set deal's cards in order, and at random once they end. */
export function stackedCards(random: Random, deal: SetDeal): DrawCard {
  const atRandom = randomCards(random);
  return (range, kind) => {
    const text = deal.take();
    if (text === undefined || text === null) return atRandom(range, kind);
    const card = parsePoints(text);
    if (isInRange(card, range)) return card;
    throw new Refusal(
      `The card "${text}" cannot be drawn here: this ${kind} card is ${describeRange(range)}.`,
    );
  };
}
