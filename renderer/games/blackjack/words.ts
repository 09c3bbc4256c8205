import { BLACKJACK_RULES, type BlackjackRules } from '#shared/games/blackjack/rules.ts';
import { CHART_KINDS } from '#shared/games/blackjack/types.ts';
import { MINUS } from '#shared/numbers.ts';
import { ruleLine } from '#shared/rule-line.ts';
import { LOCALE, msg, t } from '#shared/words/say.ts';
import { namesOf } from '#renderer/rules/words.ts';

export const COUNT_KEY = 'T';

export const KIND_NAMES = namesOf(CHART_KINDS, (kind) => msg(`blackjack.kindName.${kind}`));

/** "+3", "−0.5" or "0". */
export function signed(value: number, decimals: number = 0): string {
  const digits = { minimumFractionDigits: decimals, maximumFractionDigits: decimals };
  return value.toLocaleString(LOCALE, { signDisplay: 'exceptZero', ...digits }).replace('-', MINUS);
}

/** Who a value per unit bet favours. */
export const edgeName = (value: number): string =>
  t(value > 0 ? 'blackjack.edgeName.yours' : 'blackjack.edgeName.house');

export const describeRules = (rules: BlackjackRules): string => ruleLine(BLACKJACK_RULES, rules);
