/** The tournament as far as the cards have shown it, and the ways into it and out. */
import { defineStore } from 'pinia';
import { computed, ref, watch } from 'vue';
import type { RoomView } from '#shared/room.ts';
import { peopleAt, withOwnRoles } from '#shared/seating.ts';
import type { TournamentPlan } from '#shared/tournament.ts';
import { isTriumph } from './words.ts';
import { beginMoment } from '#renderer/kit/input.ts';
import { playSound } from '#renderer/kit/sound/sounds.ts';
import { usePlaying } from '#renderer/people/playing.ts';
import { useNavigation } from '#renderer/shell/navigation.ts';
import { usePlayback } from '#renderer/table/playback.ts';
import { useRoom, type Receipt } from '#renderer/room.ts';

export const useTournament = defineStore('tournament', () => {
  const room = useRoom();
  const playing = usePlaying();
  const playback = usePlayback();
  const navigation = useNavigation();

  const view = computed(() => playback.room?.tournament ?? null);
  /** The round that ended it stays on the felt until the players move on. */
  const holdsFelt = ref(false);
  const showsFinal = computed(() => view.value?.phase === 'over' && !holdsFelt.value);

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
    const receipt = await room.send('startTournament', { plan });
    if (receipt.done) playing.party = peopleAt(plan);
    return sitDown(receipt);
  }

  /** With the same entrants, in the roles that they now have. */
  function startAgain(plan: TournamentPlan): Promise<Receipt> {
    return start(withOwnRoles(plan, room.view as RoomView));
  }

  async function enter(playerId: string, event: string): Promise<Receipt> {
    const receipt = await room.send('enterEvent', { playerId, event });
    if (receipt.done) playing.choose(playerId);
    return sitDown(receipt);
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

  async function playOut(): Promise<Receipt> {
    const receipt = await room.send('playOut');
    if (receipt.done) showFinal();
    return receipt;
  }

  async function leave(): Promise<Receipt> {
    // First, so that the last cash table is not glimpsed on the way.
    navigation.show(view.value?.event ? 'ladder' : 'lobby');
    return room.send('leaveTournament');
  }

  return { view, showsFinal, start, startAgain, enter, showFinal, resign, playOut, leave };
});
