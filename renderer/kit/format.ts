import type { Part } from '#shared/breakdown.ts';
import { formatDollars } from '#shared/numbers.ts';
import type { Rulebook } from '#shared/room.ts';
import type { Outcome } from '#shared/round.ts';

export const PART_NAMES: Record<Part, string> = {
  edge: 'House edge',
  shoe: 'The shoe (estimated)',
  seat: 'Your edge in duels',
  gifts: 'Opponent’s mistakes',
  errors: 'Your mistakes',
  forgone: 'Short of perfect play',
  luck: 'Luck',
  ungraded: 'Does not verify',
};

export const OUTCOME_NAMES: Record<Outcome, string> = { win: 'Won', push: 'Pushed', lose: 'Lost' };

export function formatTime(time: string): string {
  return new Date(time).toLocaleString(undefined, { dateStyle: 'medium', timeStyle: 'short' });
}

export function formatCount(count: number): string {
  return count.toLocaleString('en');
}

/** "1 round" or "1,200 rounds". */
export function counted(count: number, one: string, many: string = `${one}s`): string {
  return `${formatCount(count)} ${count === 1 ? one : many}`;
}

/** The size of a value per unit bet: "0.45%", or "$0.45" of every $100. */
export const percent = (value: number): string => `${Math.abs(value * 100).toFixed(2)}%`;
export const perHundred = (value: number): string => formatDollars(Math.abs(value * 100), 2);

export function describeRebuy({ bet, startingBankroll }: Rulebook): string {
  return `Below ${formatDollars(bet.lowest)} you may rebuy, which sets your bankroll to ${formatDollars(startingBankroll)}.`;
}
