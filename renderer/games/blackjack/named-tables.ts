import type { BlackjackRules } from '#shared/games/blackjack/types.ts';
import { t } from '#shared/words/say.ts';
import { computed, type ComputedRef } from 'vue';
import { rulesInForce, useRoom } from '#renderer/room.ts';

/** Each as it differs from the default rules. */
const CHANGES = [
  ['vegas', {}],
  ['doubleDeck', { decks: 2, soft17: 'hit', penetration: 65 }],
  ['european', { peek: false, double: '9-11', hands: 2, surrender: 'not-ace' }],
  ['trap', { decks: 8, soft17: 'hit', pays: '6:5' }],
] as const satisfies [string, Partial<BlackjackRules>][];

export function namedTables(defaults: BlackjackRules): { name: string; rules: BlackjackRules }[] {
  return CHANGES.map(([id, changes]) => ({
    name: t(`blackjack.namedTable.${id}`),
    rules: { ...defaults, ...changes },
  }));
}

/** The house rules that can be studied: the person's own table's first. */
export function useStudiedTables(): ComputedRef<{ name: string; rules: BlackjackRules }[]> {
  const named = namedTables(useRoom().rulebook.games.blackjack.defaults);
  return computed(() => [
    { name: t('blackjack.namedTable.yours'), rules: rulesInForce('blackjack') },
    ...named,
  ]);
}
