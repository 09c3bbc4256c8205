import { formatDollars, shareOf } from '#shared/numbers.ts';
import type { Rulebook } from '#shared/room.ts';
import { t } from '#shared/words/say.ts';

/** In the system's own manner, which need not be that of the language. */
export function formatTime(time: string): string {
  return new Date(time).toLocaleString(undefined, { dateStyle: 'medium', timeStyle: 'short' });
}

export function formatCount(count: number): string {
  return t('common.count', { count });
}

/** The size of a value per unit bet: "0.45%", or "$0.45" of every $100. */
export const percent = (value: number): string =>
  t('common.percentHundredths', { share: shareOf(Math.abs(value), 2) });
export const perHundred = (value: number): string => formatDollars(Math.abs(value * 100), 2);

export function describeRebuy({ bet, startingBankroll }: Rulebook): string {
  return t('round.rebuyRule', { lowest: bet.lowest, bankroll: startingBankroll });
}

/** Each value with its name, for a choice between them. */
export function optionsOf<Value extends string>(
  values: readonly Value[],
  nameOf: (value: Value) => string,
): Record<Value, string> {
  return Object.fromEntries(values.map((value) => [value, nameOf(value)])) as Record<Value, string>;
}
