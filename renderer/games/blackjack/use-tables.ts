import { computed, type ComputedRef } from 'vue';
import { rulesInForce, useRoom } from '#renderer/room.ts';
import type { BlackjackRules } from '#shared/games/blackjack/types.ts';
import { namedTables } from './named-tables.ts';

/** The house rules that can be studied: the person's own table's first. */
export function useStudiedTables(): ComputedRef<{ name: string; rules: BlackjackRules }[]> {
  const named = namedTables(useRoom().rulebook.games.blackjack.defaults);
  return computed(() => [{ name: 'Your table', rules: rulesInForce('blackjack') }, ...named]);
}
