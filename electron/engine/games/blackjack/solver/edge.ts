import type { BlackjackRules } from '#shared/games/blackjack/types.ts';
import { shoeOf } from '#shared/games/blackjack/twists.ts';
import { byPoints } from '#engine/cards/shoe.ts';
import { roundValue } from './round-value.ts';

/** What perfect play wins for each chip bet, on a lone seat's first round from a full shoe. */
export function edgeOf(rules: BlackjackRules): number {
  return roundValue(rules, byPoints(shoeOf(rules)));
}
