/** Whether the shoe could run dry, by the most points that could be drawn. It errs towards yes. */
import type { BlackjackPosition, BlackjackRules } from '#shared/games/blackjack/types.ts';
import { DEALER_STANDS_ON, TARGET } from '../rules.ts';
import { cardWorth, leastPointsIn, leastPointsOf, TEN, type Left } from './left.ts';

/** With aces as 1: the most that a hand can end on, and that the dealer can hold and still draw. */
const LARGEST_HAND = TARGET - 1 + leastPointsOf(TEN);
const DEALER_DRAWS_TO = DEALER_STANDS_ON - 1;

export function couldRunDryInRound({ hands }: BlackjackRules, left: Left): boolean {
  return leastPointsIn(left) <= hands * LARGEST_HAND + DEALER_DRAWS_TO;
}

export function couldRunDryInHand(position: BlackjackPosition): boolean {
  const { rules, step, hand, up, left, hands, legal } = position;
  const maySplit = step === 'insurance' ? hand[0] === hand[1] : legal.includes('split');
  const mostHands = maySplit ? rules.hands - hands + 1 : 1;
  const out = [...hand, up].reduce((sum, points) => sum + leastPointsOf(cardWorth(points)), 0);
  return leastPointsIn(left) + out <= mostHands * LARGEST_HAND + DEALER_DRAWS_TO;
}
