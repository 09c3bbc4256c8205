/** What a hand is worth as it is dealt against an ace, before anyone has looked at the hidden card. */
import type { BlackjackPosition } from '#shared/games/blackjack/types.ts';
import { Hand, legalMoves } from '../hand.ts';
import { blackjackWins } from '../rules.ts';
import { chanceOf, TEN } from './left.ts';
import { valueAnswers } from './position.ts';

/** Large enough that no payout on it is rounded. */
const BET = 100;

/** The position is the offer of insurance, which is left out of the value. */
export function dealtHandValue(position: BlackjackPosition): number {
  const { rules, up, left } = position;
  const hand = Hand.of(position.hand, 0, false);
  const dealerHasIt = chanceOf(left, TEN);
  if (hand.isBlackjack) return ((1 - dealerHasIt) * blackjackWins(rules, BET)) / BET;
  if (dealerHasIt === 1) return -1;
  const legal = legalMoves(rules, hand, up, 1, true);
  const moves = valueAnswers({ ...position, step: 'play', legal });
  const played = Math.max(...moves.map(({ value }) => value));
  // With no peek, a move's value already allows for the dealer's blackjack.
  return rules.peek ? (1 - dealerHasIt) * played - dealerHasIt : played;
}
