/** The bets being put together for the next deal: one for each person, or one that the seats share. */
import { defineStore } from 'pinia';
import { computed, ref, watch } from 'vue';
import { formatDollars, parseDollars } from '#shared/numbers.ts';
import { messageOf } from '#shared/refusal.ts';
import { playSound } from '../sound/sounds.ts';
import { usePlayback } from './playback.ts';
import { useRoom } from './room.ts';

interface Bettor {
  /** Both are null for the shared bet. */
  seat: number | null;
  name: string | null;
  last: number;
  most: number;
}

interface Draft {
  text: string;
  earlier: string[];
}

/** What the text is worth in chips, which is nothing while it cannot be read. */
function amountOf(text: string): number {
  try {
    return Math.max(0, Math.trunc(parseDollars(text)));
  } catch {
    return 0;
  }
}

export const useBets = defineStore('bets', () => {
  const room = useRoom();
  const playback = usePlayback();

  const bettors = computed((): Bettor[] => {
    if (!playback.room?.table) return [];
    const { table, rulebook } = playback.room;
    if (rulebook.games[table.game].headToHead) {
      return [
        { seat: null, name: null, last: table.seats[0]?.bet ?? 0, most: rulebook.bet.highest },
      ];
    }
    return table.seats.flatMap(({ name, computer, bet, maxBet }, seat) =>
      computer ? [] : [{ seat, name, last: bet, most: maxBet }],
    );
  });

  const drafts = ref<Draft[]>([]);
  const selected = ref(0);
  const problem = ref<string | null>(null);
  const bettor = computed(() => bettors.value[selected.value]);
  const draft = computed(() => drafts.value[selected.value]);
  const amounts = computed(() =>
    bettors.value.map(({ most }, index) =>
      Math.min(most, amountOf(drafts.value[index]?.text ?? '')),
    ),
  );

  /** The table's seats, each with the bet that would be dealt. */
  const seats = computed(() => {
    const table = playback.room?.table;
    return (table?.seats ?? []).map((each, index) => {
      const place = bettors.value.findIndex(({ seat }) => seat === index || seat === null);
      const isOut =
        table?.winner !== null || (each.mustRebuy && bettors.value[place]?.seat !== null);
      return { ...each, bet: isOut ? 0 : (amounts.value[place] ?? each.bet) };
    });
  });

  // A new round, table or bankroll starts the bets afresh. A new setting or name does not.
  watch(
    () => {
      const table = playback.room?.table;
      const limits = bettors.value.map(({ last, most }) => [last, most]);
      return JSON.stringify([table?.seating, table?.round?.seedHash, limits]);
    },
    () => {
      drafts.value = bettors.value.map(({ last }) => ({ text: String(last), earlier: [] }));
      selected.value = 0;
      problem.value = null;
    },
    { immediate: true, flush: 'sync' },
  );

  function type(text: string): void {
    problem.value = null;
    if (draft.value) draft.value.text = text;
  }

  function change(text: string): void {
    if (draft.value && draft.value.text !== text) draft.value.earlier.push(draft.value.text);
    type(text);
  }

  function addChip(value: number): void {
    if (!bettor.value) return;
    const { most } = bettor.value;
    const wanted = (amounts.value[selected.value] ?? 0) + value;
    change(String(Math.min(wanted, most)));
    if (wanted > most) problem.value = `This bet can be ${formatDollars(most)} at most.`;
    if (!room.settings.muted) playSound('chip');
  }

  function undo(): void {
    const text = draft.value?.earlier.pop();
    if (text !== undefined) type(text);
  }

  function select(index: number): void {
    selected.value = (index + bettors.value.length) % bettors.value.length;
    problem.value = null;
  }

  function selectSeat(wanted: number): void {
    const index = bettors.value.findIndex(({ seat }) => seat === wanted);
    if (index >= 0) select(index);
  }

  async function deal(): Promise<void> {
    const bets: number[] = [];
    for (const [index, { text }] of drafts.value.entries()) {
      try {
        bets.push(parseDollars(text));
      } catch (error) {
        return refuse(messageOf(error), index);
      }
    }
    const receipt = await room.deal(bets);
    if (!receipt.problem) return;
    const lowest = room.view?.rulebook.bet.lowest ?? 0;
    const odd = bets.findIndex((bet, index) => bet !== amounts.value[index] || bet < lowest);
    refuse(receipt.problem, odd < 0 ? selected.value : odd);
  }

  /** Turns to the bet that is at fault. */
  function refuse(message: string, index: number): void {
    selected.value = index;
    problem.value = message;
  }

  return {
    bettors,
    bettor,
    draft,
    amounts,
    seats,
    selected,
    problem,
    type,
    addChip,
    undo,
    clear: () => change(''),
    select,
    selectSeat,
    deal,
  };
});
