import { choiceOf, type Hint } from '#shared/advice.ts';
import { pointsName } from '#shared/cards.ts';
import { whyHit, whyStand, type Showdown } from '#shared/reasons.ts';
import type { BlackjackPosition } from './types.ts';

/** The lowest total that a dealer ends on. Below it nothing pushes, so a value tells the odds. */
const DEALERS_LOWEST = 17;

/** `hand` is the total's name. */
export function why(position: BlackjackPosition, hint: Hint<'blackjack'>, hand: string): string {
  const dealer = `the dealer’s ${pointsName(position.up)}`;
  switch (hint.advised.answer) {
    case 'hit':
      return whyHit(showdownOf(position, hint, hand));
    case 'stand':
      return whyStand(showdownOf(position, hint, hand));
    case 'double':
      return `one more card puts you ahead of ${dealer}, on average`;
    case 'split':
      return `two hands of one ${pointsName(position.hand[0] as number)} each do better than ${hand}`;
    case 'surrender':
      return `playing ${hand} against ${dealer} costs more than half the bet, on average`;
    case 'insure':
      return 'enough of the unseen cards are tens for it to pay';
    case 'decline':
      return 'the dealer has blackjack too seldom for it to pay';
  }
}

function showdownOf({ total, up }: BlackjackPosition, hint: Hint, hand: string): Showdown {
  const standing = choiceOf(hint, 'stand').value;
  return { ...hint, hand, up, standing, usuallyLoses: total < DEALERS_LOWEST && standing < 0 };
}
