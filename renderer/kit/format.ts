import { formatDollars, shareOf } from '#shared/numbers.ts';
import type { Rulebook } from '#shared/room.ts';
import { LOCALE, t } from '#shared/words/say.ts';

declare global {
  /** From the preload: the locale that the system writes dates in, if it has one. */
  var dateLocale: string | undefined;
}

const DATE_LOCALE = globalThis.dateLocale || LOCALE;

/** For a date in words: they are the game's, in the order of the system's region. */
export const WORDED_DATE_LOCALE = new Intl.Locale(LOCALE, {
  region: new Intl.Locale(DATE_LOCALE).region,
});

/** In the system's own manner, which need not be that of the language. */
export function formatTime(time: string): string {
  return new Date(time).toLocaleString(DATE_LOCALE, { dateStyle: 'medium', timeStyle: 'short' });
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
