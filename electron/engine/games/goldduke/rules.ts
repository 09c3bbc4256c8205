import { TIE_RULES, type GoldDukeRules, type TieRule } from '#shared/games/goldduke/types.ts';
import type { Range } from '#shared/numbers.ts';
import type { Outcome } from '#shared/round.ts';
import { checkOneOf } from '#engine/one-of.ts';

export const TARGET = 24;
export const CARDS_DEALT = 2;
export const DEALER_DRAWS_TO = 19;
export const SEATS: Range = { lowest: 1, highest: 7 };

export const DEFAULT_RULES: GoldDukeRules = { ties: 'push' };

export function checkTies(ties: TieRule): TieRule {
  return checkOneOf(ties, TIE_RULES, 'The rule for ties');
}

export function isOver(total: number): boolean {
  return total > TARGET;
}

export function isOfferedCard(total: number): boolean {
  return total < TARGET;
}

export function dealerDraws(total: number): boolean {
  return total <= DEALER_DRAWS_TO;
}

export function outcomeOf(player: number, dealer: number, ties: TieRule): Outcome {
  if (isOver(player)) return 'lose';
  if (isOver(dealer) || player > dealer) return 'win';
  return player === dealer ? ties : 'lose';
}
