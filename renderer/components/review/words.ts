import type { Outcome, TieRule } from '#shared/games.ts';
import type { Part } from '#shared/review.ts';

export const PART_NAMES: Record<Part, string> = {
  edge: 'House edge',
  seat: 'Duel seat',
  gifts: 'Opponent’s mistakes',
  errors: 'Your mistakes',
  luck: 'Luck',
  ungraded: 'Does not verify',
};

export const OUTCOME_NAMES: Record<Outcome, string> = { win: 'Won', push: 'Pushed', lose: 'Lost' };
export const TIE_NAMES: Record<TieRule, string> = { push: 'Ties push', lose: 'Ties lose' };

const TIME = new Intl.DateTimeFormat(undefined, { dateStyle: 'medium', timeStyle: 'short' });

export function formatTime(time: string): string {
  return TIME.format(new Date(time));
}

export function formatCount(count: number): string {
  return count.toLocaleString('en');
}

/** "1 round" or "1,200 rounds". */
export function counted(count: number, one: string, many: string = `${one}s`): string {
  return `${formatCount(count)} ${count === 1 ? one : many}`;
}
