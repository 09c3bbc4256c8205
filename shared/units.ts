/** What a round's sums are counted in: dollars at a cash table, and never in a tournament. */
import { formatDollars, formatNet, MINUS } from './numbers.ts';
import type { Setup } from './round.ts';

export interface Unit {
  name: 'dollars' | 'chips' | 'rounds';
  /** Where its place says what it is: "$25" or "25". */
  figure(amount: number): string;
  /** In a sentence: "$25" or "25 chips". */
  sum(amount: number): string;
  /** With its sign. */
  net(amount: number, decimals?: 0 | 2): string;
  /** What a choice gives up: "$1.20" or "1.20 chips". */
  cost(amount: number): string;
}

export const DOLLARS: Unit = {
  name: 'dollars',
  figure: (amount) => formatDollars(amount),
  sum: (amount) => formatDollars(amount),
  net: formatNet,
  cost: (amount) => (amount < 0.005 ? 'under a cent' : formatDollars(amount, 2)),
};

const bare = (dollars: string): string => dollars.replace('$', '');

export const CHIPS: Unit = {
  name: 'chips',
  figure: (amount) => bare(formatDollars(amount)),
  sum: (amount) => `${CHIPS.figure(amount)} ${amount === 1 ? 'chip' : 'chips'}`,
  net: (amount, decimals) => bare(formatNet(amount, decimals)),
  cost: (amount) => (amount < 0.005 ? 'next to nothing' : `${amount.toFixed(2)} chips`),
};

/** Where nobody bets, a sum is a share of the bet that stands in for the round. */
function roundsOf(standIn: number): Unit {
  const figure = (amount: number): string => `${((100 * amount) / standIn).toFixed(1)}%`;
  const sum = (amount: number): string => `${figure(amount)} of a round`;
  return {
    ...{ name: 'rounds', figure, sum },
    net(amount) {
      const size = figure(Math.abs(amount));
      return size === '0.0%' ? size : (amount > 0 ? '+' : MINUS) + size;
    },
    cost: (amount) => (figure(amount) === '0.0%' ? 'next to nothing' : sum(amount)),
  };
}

export function unitOf({ stakes, seats }: Pick<Setup, 'stakes' | 'seats'>): Unit {
  return { dollars: DOLLARS, chips: CHIPS, none: roundsOf(seats[0]?.bet || 1) }[stakes];
}
