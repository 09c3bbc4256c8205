/** The rules that the round, the solver and the computers all go by. */
import { BLACKJACK_RULES, DECKS, oddsOf } from '#shared/games/blackjack/rules.ts';
import { inForce, shoeOf, twistsOf, withTwists } from '#shared/games/blackjack/twists.ts';
import type { BlackjackRules } from '#shared/games/blackjack/types.ts';
import { hasRules } from '#shared/house-rules.ts';
import type { Range } from '#shared/numbers.ts';
import { ACE_POINTS } from '#engine/cards/card.ts';
import { checkRules, refuse } from '#engine/checks.ts';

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

/** Twisted rules must be as `withTwists` makes them, and no card of theirs outnumber eight decks'. */
export function checkBlackjackRules(rules: BlackjackRules): BlackjackRules {
  if (checkRules(BLACKJACK_RULES, rules).twists === undefined) return rules;
  const isWhole = hasRules(rules, withTwists(rules, twistsOf(rules)));
  if (isWhole && Math.max(...shoeOf(rules)) <= DECKS.highest) return rules;
  return refuse('The twists are those that fit each other and the house rules', rules.twists);
}

export function dealerDraws(rules: BlackjackRules, total: number, soft: boolean): boolean {
  const standsOn = inForce(rules).dealerStandsOn ?? DEALER_STANDS_ON;
  return total < standsOn || (total === DEALER_STANDS_ON && soft && rules.soft17 === 'hit');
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

export function shoeSize(rules: BlackjackRules): number {
  return rules.decks * inForce(rules).deckSize;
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
