/** Why to hit or to stand against a dealer. Each is given only where the figures bear it out. */
import type { Outlook } from './advice.ts';
import { pointsName } from './cards.ts';

export const SAFE_CARD = 'the next card cannot bust you';
export const RISKY_CARD = 'another card is too likely to bust you';
export const POOR_CARD = 'another card would do more harm than good';

/** A chance of busting from which it is the thing to speak of. */
export const OFTEN = 1 / 3;

export interface Showdown extends Outlook {
  /** "18", or "soft 18". */
  hand: string;
  up: number;
  /** The value of standing. */
  standing: number;
  /** Standing loses more than half of the time. */
  usuallyLoses: boolean;
}

export function whyHit({ hand, up, bust, usuallyLoses }: Showdown): string {
  if (bust === 0) return SAFE_CARD;
  if (usuallyLoses) return `the dealer’s ${pointsName(up)} usually beats ${hand}`;
  return `a card helps ${hand} more than it hurts`;
}

export function whyStand({ hand, up, standing, bust = 0, dealerBust = 0 }: Showdown): string {
  if (standing > 0) return `${hand} is ahead of the dealer’s ${pointsName(up)}`;
  if (dealerBust >= OFTEN)
    return `the dealer’s ${pointsName(up)} often busts, so let it take the risk`;
  return bust >= OFTEN ? RISKY_CARD : POOR_CARD;
}
