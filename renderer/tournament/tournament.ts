/** The tournament as far as the cards have shown it, and the ways into it and out. */
import { defineStore } from 'pinia';
import { computed, ref, watch } from 'vue';
import type { TournamentPlan } from '#shared/tournament.ts';
import { isTriumph } from './words.ts';
import { beginMoment } from '#renderer/kit/input.ts';
import { playSound } from '#renderer/kit/sound/sounds.ts';
import { useNavigation } from '#renderer/shell/navigation.ts';
import { usePlayback } from '#renderer/table/playback.ts';
import { useRoom, type Receipt } from '#renderer/room.ts';

export const useTournament = defineStore('tournament', () => {
  const room = useRoom();
  const playback = usePlayback();
  const navigation = useNavigation();

  const view = computed(() => playback.room?.tournament ?? null);
  /** The round that ended it stays on the felt until the players move on. */
  const holdsFelt = ref(false);
  const showsFinal = computed(() => view.value?.phase === 'over' && !holdsFelt.value);

  /** Whoever entered an event last. Where that is forgotten, whoever has climbed highest. */
  const climber = computed(() => {
    const { players = [], honours = {}, tournament } = room.view ?? {};
    const entered = tournament?.event && tournament.standings.find(({ playerId }) => playerId);
    const wins = (id: string): number => honours[id]?.won.length ?? 0;
    return (
      players.find(({ id }) => id === (entered?.playerId ?? room.people.climber)) ??
      players.filter(({ id }) => wins(id) > 0).sort((a, b) => wins(b.id) - wins(a.id))[0]
    );
  });

  watch(
    () => room.tournamentIsOn,
    (isOn) => (holdsFelt.value = !isOn),
    { flush: 'sync' },
  );

  function sitDown(receipt: Receipt): Receipt {
    if (!receipt.done) return receipt;
    navigation.show('table');
    beginMoment();
    return receipt;
  }

  async function start(plan: TournamentPlan): Promise<Receipt> {
    return sitDown(await room.send('startTournament', { plan }));
  }

  async function enter(playerId: string, event: string): Promise<Receipt> {
    return sitDown(await room.send('enterEvent', { playerId, event }));
  }

  function showFinal(): void {
    holdsFelt.value = false;
    if (view.value && isTriumph(view.value) && !room.settings.muted) playSound('perfect');
  }

  async function resign(playerIds: string[]): Promise<Receipt> {
    const receipt = await room.send('resign', { playerIds });
    showFinal();
    return receipt;
  }

  async function leave(): Promise<Receipt> {
    // First, so that the last cash table is not glimpsed on the way.
    navigation.show(view.value?.event ? 'ladder' : 'lobby');
    return room.send('leaveTournament');
  }

  return { view, showsFinal, climber, start, enter, showFinal, resign, leave };
});
