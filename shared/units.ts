/** What a round's sums are counted in: dollars at a cash table, and never in a tournament. */
import { formatDollars, formatNet, rounded, shareOf } from './numbers.ts';
import type { Setup } from './round.ts';
import type { Message } from './words/message.ts';
import { msg, t } from './words/say.ts';

export interface Unit {
  name: 'dollars' | 'chips' | 'rounds';
  /** Where its place says what it is: "$25" or "25". */
  figure(amount: number): string;
  /** In a sentence: "$25" or "25 chips". */
  sum(amount: number): string;
  /** With its sign. Unless `decimals` are asked for, only a sum with cents shows any. */
  net(amount: number, decimals?: 0 | 2): string;
  /** What a choice gives up: "$1.20" or "1.20 chips". */
  cost(amount: number): Message;
}

/** Anything less rounds to 0.00. */
const LEAST_COST = 0.005;

export const DOLLARS: Unit = {
  name: 'dollars',
  figure: (amount) => formatDollars(amount),
  sum: (amount) => formatDollars(amount),
  net: formatNet,
  cost: (amount) =>
    amount < LEAST_COST
      ? msg('round.underACent')
      : msg('common.dollarsAndCents', { amount: rounded(amount, 2) }),
};

export const CHIPS: Unit = {
  name: 'chips',
  figure: (amount) => t('round.chipCount', { amount: rounded(amount, 2) }),
  sum: (amount) => t('round.chips', { amount: rounded(amount, 2) }),
  net: (amount, decimals) =>
    t(decimals ? 'round.netChipsExactly' : 'round.netChips', {
      amount: rounded(amount, decimals ?? 2),
    }),
  cost: (amount) =>
    amount < LEAST_COST
      ? msg('round.nextToNothing')
      : msg('round.chipsExactly', { amount: rounded(amount, 2) }),
};

/**
 * Where nobody bets, a sum is a change in the chance of winning the round, with a draw as half a win.
 * From a sure loss to a sure win is twice the bet that stands in.
 */
function roundsOf(standIn: number): Unit {
  const of = (amount: number): { share: number } => ({ share: shareOf(amount / (2 * standIn), 1) });
  return {
    name: 'rounds',
    figure: (amount) => t('common.percentTenths', of(amount)),
    sum: (amount) => t('round.share', of(amount)),
    net: (amount) => t('round.netShare', of(amount)),
    cost: (amount) =>
      of(amount).share === 0 ? msg('round.nextToNothing') : msg('round.share', of(amount)),
  };
}

export function unitOf({ stakes, seats }: Pick<Setup, 'stakes' | 'seats'>): Unit {
  return { dollars: DOLLARS, chips: CHIPS, none: roundsOf(seats[0]?.bet || 1) }[stakes];
}
