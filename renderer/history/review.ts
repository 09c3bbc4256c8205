/** Whose past the history and practice screens show, and what they keep between visits. */
import { defineStore } from 'pinia';
import { computed, reactive, ref, watch } from 'vue';
import type { Game } from '#shared/game.ts';
import type { HistoryFilter, HistoryScope } from '#shared/history.ts';
import type { Outcome } from '#shared/round.ts';
import { bridge } from '#renderer/bridge.ts';
import { useRoom } from '#renderer/room.ts';
import { useSeating } from '#renderer/lobby/seating.ts';

export const PERIODS = ['all', 'month', 'week', 'today'] as const;
type Period = (typeof PERIODS)[number];

const DAYS_BACK = { month: 29, week: 6, today: 0 };

/** The local midnight at which a period began, in milliseconds. */
export function startOf(period: Period): number | undefined {
  if (period === 'all') return undefined;
  const now = new Date();
  return new Date(now.getFullYear(), now.getMonth(), now.getDate() - DAYS_BACK[period]).getTime();
}

interface Choices {
  game: Game | 'all';
  period: Period;
  outcome: Outcome | 'all';
  mistakesOnly: boolean;
  /** Of mistakes. All rounds are listed newest first. */
  order: 'newest' | 'cost';
}

const ALL_ROUNDS: Choices = {
  game: 'all',
  period: 'all',
  outcome: 'all',
  mistakesOnly: false,
  order: 'newest',
};

export const useReview = defineStore('review', () => {
  const room = useRoom();
  const tables = useSeating();

  const chosenId = ref<string | null>(null);
  /** Who was last chosen or began a day's deal. It outlasts a restart. */
  const lastId = computed({
    get: () => room.people.reviewed,
    set: (reviewed) => void (reviewed === room.people.reviewed || room.choosePeople({ reviewed })),
  });
  watch(chosenId, (id) => (lastId.value = id));
  const choices = reactive({ ...ALL_ROUNDS });
  const page = ref(0);
  /** From 0 to 1, and null unless rounds are being graded. */
  const grading = ref<number | null>(null);

  /** Until someone is chosen, it is the last one if they are ticked, or else the first at the table. */
  const player = computed(() => {
    const { players = [], table } = room.view ?? {};
    const last = room.view && tables.party.find((id) => id === lastId.value);
    const wanted = [chosenId.value, last, ...(table?.seats.map(({ playerId }) => playerId) ?? [])];
    const known = wanted.flatMap((wanted) => players.find(({ id }) => id === wanted) ?? []);
    return known[0] ?? players[0] ?? null;
  });
  /** Changes whenever the ledger may have, but not with the settings. */
  const ledgerKey = computed(() => [room.view?.revision, room.view?.nextSeedHash].join());
  const historyKey = computed(() => [player.value?.id, ledgerKey.value].join());

  /** Not computed, since a period's start moves at midnight. */
  function scope(): HistoryScope {
    const { game, period } = choices;
    return { game: game === 'all' ? null : game, since: startOf(period) };
  }

  function filter(): HistoryFilter {
    const { outcome, mistakesOnly, order } = choices;
    const byCost = mistakesOnly && order === 'cost';
    return { ...scope(), outcome: outcome === 'all' ? null : outcome, mistakesOnly, byCost };
  }

  function showAll(): void {
    Object.assign(choices, ALL_ROUNDS);
  }

  watch([historyKey, choices], () => (page.value = 0), { flush: 'sync' });

  bridge.onSignal((signal) => {
    if (signal.type !== 'grading') return;
    grading.value = signal.done < signal.total ? signal.done / signal.total : null;
  });

  return {
    chosenId,
    lastId,
    choices,
    scope,
    filter,
    showAll,
    page,
    grading,
    player,
    ledgerKey,
    historyKey,
  };
});
