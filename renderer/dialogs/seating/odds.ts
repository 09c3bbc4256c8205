/** What a table's set-up is worth to those who sit at it: a headline, then what lies behind it. */
import type { GoldDukeStrategy } from '#shared/advice.ts';
import type { LeadRule, Pair } from '#shared/games.ts';
import { formatDollars } from '#shared/numbers.ts';

/** Values are per unit bet. */
const percent = (value: number): string => `${Math.abs(value * 100).toFixed(2)}%`;
const perHundred = (value: number): string => formatDollars(Math.abs(value * 100), 2);

export function describeHouseEdge({ returns }: GoldDukeStrategy): string[] {
  return [
    `House edge ${percent(returns.perfect)}`,
    `Even perfect play loses ${perHundred(returns.perfect)} of every $100 bet, on average.`,
    `Following the chart loses ${perHundred(returns.chart)}, and copying the dealer ${perHundred(returns.dealer)}.`,
    'These figures are for one seat. A fuller table shows more cards, which helps a little.',
  ];
}

/** `leading` is each seat's value in a round that it leads. */
export function describeAdvantage([first, second]: Pair<number>, lead: LeadRule): string[] {
  const gain = lead === 'first' ? first : (first - second) / 2;
  const causes = 'Following is an advantage, and so is being a Youth, whose cards vary less.';
  if (gain === 0) {
    return ['An even match', 'The house takes nothing, and the lead alternates.', causes];
  }
  const seat = gain > 0 ? 1 : 2;
  return [
    `Seat ${seat}’s edge is ${percent(gain)}`,
    `If both play perfectly, it gains ${perHundred(gain)} of every $100 bet, on average. The house takes nothing.`,
    causes,
  ];
}
