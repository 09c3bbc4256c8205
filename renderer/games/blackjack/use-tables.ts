import { computed, type ComputedRef } from 'vue';
import type { BlackjackRules } from '#shared/games/blackjack/types.ts';
import { t } from '#shared/words/say.ts';
import { rulesInForce, useRoom } from '#renderer/room.ts';
import { namedTables } from './named-tables.ts';

/** The house rules that can be studied: the person's own table's first. */
export function useStudiedTables(): ComputedRef<{ name: string; rules: BlackjackRules }[]> {
  const named = namedTables(useRoom().rulebook.games.blackjack.defaults);
  return computed(() => [
    { name: t('blackjack.namedTable.yours'), rules: rulesInForce('blackjack') },
    ...named,
  ]);
}
