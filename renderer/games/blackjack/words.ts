import { MINUS } from '#shared/numbers.ts';
import type { ChartKind } from '#shared/games/blackjack/strategy.ts';
import type { BlackjackRules } from '#shared/games/blackjack/types.ts';

export const COUNT_KEY = 'T';

/** "+3", "−0.5" or "0". */
export function signed(value: number, decimals: number = 0): string {
  const digits = Math.abs(value).toFixed(decimals);
  if (Number(digits) === 0) return digits;
  return (value < 0 ? MINUS : '+') + digits;
}

/** Who a value per unit bet favours. */
export const edgeName = (value: number): string => (value > 0 ? 'Your edge' : 'House edge');

export const oddsName = ({ pays }: BlackjackRules): string => pays.replace(':', ' to ');

export const soft17Name = ({ soft17 }: BlackjackRules): string =>
  soft17 === 'hit' ? 'Dealer hits soft 17' : 'Dealer stands on all 17s';

/** The house rules, as a line of short phrases. */
export function describeRules(rules: BlackjackRules): string {
  const phrases = [
    rules.decks === 1 ? 'One deck' : `${rules.decks} decks`,
    `blackjack pays ${oddsName(rules)}`,
    soft17Name(rules).toLowerCase(),
    `double on ${rules.double === 'any' ? 'any two cards' : `hard ${rules.double.replace('-', ' to ')}`}`,
    `${rules.doubleAfterSplit ? 'also' : 'but not'} after a split`,
    `split to ${rules.hands} hands`,
    rules.resplitAces && 'resplit aces',
    rules.surrender ? 'surrender' : 'no surrender',
    !rules.peek && 'no peek',
  ];
  return `${phrases.filter(Boolean).join(', ')}.`;
}

export const KIND_NAMES: Record<ChartKind, string> = {
  hard: 'Hard totals',
  soft: 'Soft totals',
  pair: 'Pairs',
};
