import type { BlackjackRules } from '#shared/games/blackjack/types.ts';
import { checkRules, DEFAULT_RULES } from '#engine/games/blackjack/rules.ts';
import { checkObject } from '#engine/checks.ts';
import { checkOneOf } from '#engine/one-of.ts';

/** Fills in the defaults. A misspelt rule is refused, since it would silently give another game. */
export function houseRules(given: Partial<BlackjackRules>): Readonly<BlackjackRules> {
  const named = Object.entries(checkObject(given, 'The house rules') as Record<string, unknown>);
  for (const [rule] of named) checkOneOf(rule, Object.keys(DEFAULT_RULES), 'A house rule');
  const chosen = Object.fromEntries(named.filter(([, value]) => value !== undefined));
  return Object.freeze(checkRules({ ...DEFAULT_RULES, ...chosen }));
}
