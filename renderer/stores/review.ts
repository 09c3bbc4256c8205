/** Whose past the history and practice screens show, and what they keep between visits. */
import { defineStore } from 'pinia';
import { computed, ref, shallowRef, watch } from 'vue';
import type { HistoryFilter } from '#shared/review.ts';
import { bridge } from '../bridge.ts';
import { useRoom } from './room.ts';

export const ANY_ROUND: HistoryFilter = { game: null, outcome: null, mistakesOnly: false };

export const useReview = defineStore('review', () => {
  const room = useRoom();

  const chosenId = ref<string | null>(null);
  const filter = shallowRef(ANY_ROUND);
  const page = ref(0);
  /** From 0 to 1, and null unless rounds are being graded. */
  const grading = ref<number | null>(null);

  /** Until someone is chosen, it is the first person at the table. */
  const player = computed(() => {
    const { players = [], table } = room.view ?? {};
    const wanted = [chosenId.value, ...(table?.seats.map(({ playerId }) => playerId) ?? [])];
    const known = wanted.flatMap((wanted) => players.find(({ id }) => id === wanted) ?? []);
    return known[0] ?? players[0] ?? null;
  });
  /** Changes whenever the ledger may have, but not with the settings. */
  const ledgerKey = computed(() => [room.view?.revision, room.view?.nextSeedHash].join());
  const historyKey = computed(() => [player.value?.id, ledgerKey.value].join());

  watch([historyKey, filter], () => (page.value = 0), { flush: 'sync' });

  bridge.onSignal((signal) => {
    if (signal.type !== 'grading') return;
    grading.value = signal.done < signal.total ? signal.done / signal.total : null;
  });

  return { chosenId, filter, page, grading, player, ledgerKey, historyKey };
});
