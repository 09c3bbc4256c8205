/** What a table's set-up is worth to those who sit at it, in words. Values are per unit bet. */
import type { GoldDukeStrategy } from '../../../shared/advice.ts';
import type { LeadRule, Pair } from '../../../shared/games.ts';
import { formatDollars } from '../../../shared/numbers.ts';

const perHundred = (value: number): string => formatDollars(Math.abs(value) * 100, 2);

export function describeHouseEdge({ returns }: GoldDukeStrategy): string[] {
  return [
    `The house edge is ${(-100 * returns.perfect).toFixed(2)}%. Even perfect play loses ${perHundred(returns.perfect)} of every $100 bet, on average.`,
    `Following the chart loses ${perHundred(returns.chart)}, and copying the dealer ${perHundred(returns.dealer)}. These figures are for one seat.`,
  ];
}

/** `leading` is each seat's value in a round that it leads. */
export function describeAdvantage(leading: Pair<number>, lead: LeadRule): string[] {
  const [first, second] = leading;
  const gain = lead === 'first' ? first : (first - second) / 2;
  const whenLeading = (value: number, seat: number): string =>
    `seat ${seat} ${value < 0 ? 'loses' : 'gains'} ${perHundred(value)}`;
  const overall =
    gain === 0
      ? 'There is no house edge, and with the lead alternating neither seat has an advantage.'
      : `There is no house edge. With perfect play, seat ${gain > 0 ? 1 : 2} gains ${perHundred(gain)} of every $100 bet, on average.`;
  const detail =
    lead === 'first'
      ? 'Following is an advantage.'
      : `In a round that it leads, ${whenLeading(first, 1)} and ${whenLeading(second, 2)} per $100.`;
  return [overall, `${detail} Youth is the stronger age, since its cards vary less.`];
}
