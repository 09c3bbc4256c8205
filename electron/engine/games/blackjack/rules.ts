/** The rules that the round, the solver and the computers all go by. */
import { DECKS, DOUBLE_RULES, HANDS, PAYOUTS } from '#shared/games/blackjack/types.ts';
import { PENETRATION, SOFT_17_RULES } from '#shared/games/blackjack/types.ts';
import type { BlackjackRules } from '#shared/games/blackjack/types.ts';
import type { Range } from '#shared/numbers.ts';
import { Refusal } from '#shared/refusal.ts';
import { NEW_DECK } from '#engine/cards/deck.ts';
import { refuse } from '#engine/checks.ts';
import { checkOneOf } from '#engine/one-of.ts';

export const TARGET = 21;
export const DEALER_STANDS_ON = 17;
export const SEATS: Range = { lowest: 1, highest: 7 };
/** So that every payout is whole dollars. */
export const BET_STEP = 10;
/** These two are shares of the bet. */
export const INSURANCE_COSTS = 0.5;
export const SURRENDER_COSTS = 0.5;
export const INSURANCE_PAYS = 2;
/** The cards that a shoe must hold for each seat and the dealer, if a round is to begin from it. */
export const RESERVE = 8;

/** The counter's largest bet, in smallest bets. */
export const DEFAULT_SPREAD = 8;

export const DEFAULT_RULES: BlackjackRules = {
  decks: 6,
  soft17: 'stand',
  pays: '3:2',
  double: 'any',
  doubleAfterSplit: true,
  hands: 4,
  resplitAces: false,
  surrender: false,
  peek: true,
  penetration: 75,
};

export function checkRules(rules: BlackjackRules): BlackjackRules {
  checkWithin(rules.decks, DECKS, 'The number of decks');
  checkOneOf(rules.soft17, SOFT_17_RULES, 'The dealer’s move on soft 17');
  checkOneOf(rules.pays, PAYOUTS, 'The payout for a blackjack');
  checkOneOf(rules.double, DOUBLE_RULES, 'The rule for doubling');
  checkWithin(rules.hands, HANDS, 'The most hands to a seat');
  checkWithin(rules.penetration, PENETRATION, 'The penetration');
  for (const rule of ['doubleAfterSplit', 'resplitAces', 'surrender', 'peek'] as const) {
    if (typeof rules[rule] !== 'boolean') throw new Refusal(`The rule ${rule} is true or false.`);
  }
  if (rules.surrender && !rules.peek) throw new Refusal('Surrender needs a dealer who peeks.');
  return rules;
}

function checkWithin(value: number, { lowest, highest }: Range, what: string): void {
  if (Number.isInteger(value) && value >= lowest && value <= highest) return;
  refuse(`${what} is a whole number from ${lowest} to ${highest}`, value);
}

export function dealerDraws(rules: BlackjackRules, total: number, soft: boolean): boolean {
  return total < DEALER_STANDS_ON || (total === DEALER_STANDS_ON && soft && rules.soft17 === 'hit');
}

/** Whether two cards with this total may be doubled. */
export function mayDoubleOn({ double }: BlackjackRules, total: number, soft: boolean): boolean {
  return double === 'any' || (!soft && total >= (double === '9-11' ? 9 : 10) && total <= 11);
}

/** What a blackjack wins. Multiplying first keeps whole dollars exact. */
export function blackjackWins({ pays }: BlackjackRules, bet: number): number {
  return pays === '3:2' ? (bet * 3) / 2 : (bet * 6) / 5;
}

export function shoeSize({ decks }: BlackjackRules): number {
  return decks * NEW_DECK.length;
}

/** How many cards are dealt by the time that the penetration is reached. */
export function cutCardAt(rules: BlackjackRules): number {
  return Math.ceil((shoeSize(rules) * rules.penetration) / 100);
}

/** Between rounds, with `left` cards in the shoe. A full one has nothing to gain. */
export function isShuffleDue(rules: BlackjackRules, left: number, seats: number): boolean {
  const dealt = shoeSize(rules) - left;
  return dealt > 0 && (dealt >= cutCardAt(rules) || left < RESERVE * (seats + 1));
}
