/** Any game's house rules in words, from its descriptor. */
import { listRules, type HouseRules } from '#shared/house-rules.ts';
import type { Message } from '#shared/words/message.ts';
import { say } from '#shared/words/say.ts';

/** Names by value, as a `SegmentedChoice` takes them. Each is worded only when it is read. */
export function namesOf<Key extends string>(
  keys: readonly Key[],
  name: (key: Key) => Message,
): Record<Key, string> {
  const getters = keys.map((key) => [key, { enumerable: true, get: () => say(name(key)) }]);
  return Object.defineProperties({}, Object.fromEntries(getters)) as Record<Key, string>;
}

/** For the rules page. */
export function ruleSentences<Rules>(house: HouseRules<Rules>, rules: Rules): string[] {
  return listRules(house)
    .flatMap((rule) => rule.sentence(rules) ?? [])
    .map(say);
}
