import type { BlackjackRules } from '#shared/games/blackjack/types.ts';
import { leftInShoe } from './left.ts';
import { roundValue } from './round-value.ts';

/** What perfect play wins for each chip bet, on a lone seat's first round from a full shoe. */
export function edgeOf(rules: BlackjackRules): number {
  return roundValue(rules, leftInShoe(rules));
}
