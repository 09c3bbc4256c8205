/** The rules that the round, the solver and the computers all go by. */
import { BLACKJACK_RULES, oddsOf } from '#shared/games/blackjack/rules.ts';
import type { BlackjackRules } from '#shared/games/blackjack/types.ts';
import type { Range } from '#shared/numbers.ts';
import { ACE_POINTS } from '#engine/cards/card.ts';
import { NEW_DECK } from '#engine/cards/deck.ts';

export const TARGET = 21;
export const DEALER_STANDS_ON = 17;
export const SEATS: Range = { lowest: 1, highest: 7 };
/** These two are shares of the bet. */
export const INSURANCE_COSTS = 0.5;
export const SURRENDER_COSTS = 0.5;
export const INSURANCE_PAYS = 2;
/** The cards that a shoe must hold for each seat and the dealer, if a round is to begin from it. */
export const RESERVE = 8;

/** The counter's largest bet, in smallest bets. */
export const DEFAULT_SPREAD = 8;

export const DEFAULT_RULES: BlackjackRules = BLACKJACK_RULES.defaults;

export function dealerDraws(rules: BlackjackRules, total: number, soft: boolean): boolean {
  return total < DEALER_STANDS_ON || (total === DEALER_STANDS_ON && soft && rules.soft17 === 'hit');
}

/** Whether two cards with this total may be doubled. */
export function mayDoubleOn({ double }: BlackjackRules, total: number, soft: boolean): boolean {
  return double === 'any' || (!soft && total >= (double === '9-11' ? 9 : 10) && total <= 11);
}

export function maySurrenderAgainst({ surrender }: BlackjackRules, up: number): boolean {
  return surrender === 'not-ace' ? up !== ACE_POINTS : surrender;
}

export function isCharlie(
  { charlie }: BlackjackRules,
  hand: { size: number; total: number },
): boolean {
  return hand.size === charlie && hand.total <= TARGET;
}

/** What a blackjack wins. Multiplying first keeps it exact to the cent. */
export function blackjackWins({ pays }: BlackjackRules, bet: number): number {
  const odds = oddsOf(pays);
  return (bet * odds.won) / odds.bet;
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
