/** Any game's house rules in words, from its descriptor. */
import { listRules, type HouseRules } from '#shared/house-rules.ts';
import type { Rulebook } from '#shared/room.ts';
import { CHIPS, DOLLARS } from '#shared/units.ts';
import type { Message } from '#shared/words/message.ts';
import { say, t } from '#shared/words/say.ts';
import type { Terms } from '#renderer/games/game.ts';
import { describeRebuy } from '#renderer/kit/format.ts';
import { formatLimits } from '#renderer/words.ts';

/** Names by value, as a `SegmentedChoice` takes them. Each is worded only when it is read. */
export function namesOf<Key extends string>(
  keys: readonly Key[],
  name: (key: Key) => Message,
): Record<Key, string> {
  const getters = keys.map((key) => [key, { enumerable: true, get: () => say(name(key)) }]);
  return Object.defineProperties({}, Object.fromEntries(getters)) as Record<Key, string>;
}

/** The first step of a game against the dealer. */
export function betStep({ stakes, limits }: Terms): string {
  const unit = stakes === 'chips' ? CHIPS : DOLLARS;
  return t('rules.page.bet', { stakes, limits: formatLimits(limits, unit) });
}

export function moneyNote(rulebook: Rulebook, { stakes }: Terms): Record<string, string> {
  return {
    [t('rules.page.money')]:
      stakes === 'dollars'
        ? t('rules.page.bankroll', { rebuy: describeRebuy(rulebook) })
        : t('rules.page.noMoney', { stakes }),
  };
}

/** For the rules page. */
export function ruleSentences<Rules>(house: HouseRules<Rules>, rules: Rules): string[] {
  return listRules(house)
    .flatMap((rule) => rule.sentence(rules) ?? [])
    .map(say);
}
