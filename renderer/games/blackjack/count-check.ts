/** When the table asks for the count, and whom. A question waits while its player looks elsewhere. */
import { defineStore } from 'pinia';
import { computed, shallowRef, watch } from 'vue';
import { useCoach } from '#renderer/coach/coach.ts';
import { useExercises } from '#renderer/learn/exercises.ts';
import { useRoom } from '#renderer/room.ts';
import { usePlayback } from '#renderer/table/playback.ts';

/** From two rounds to five. The first one's hash is as good as a die. */
const roundsToWait = (seedHash: string): number =>
  2 + (Number.parseInt(seedHash.slice(-1), 16) % 4);

export const useCountCheck = defineStore('count-check', () => {
  const [room, playback, coach] = [useRoom(), usePlayback(), useCoach()];
  const { check } = useExercises();

  /** The round that lies finished on a blackjack table. */
  const ended = computed(() =>
    playback.settled?.game === 'blackjack' ? playback.settled.seedHash : null,
  );
  const isOn = computed(() => room.settings.countChecks && coach.mode !== 'off');
  const question = shallowRef<{ after: string; playerId: string } | null>(null);
  let [counted, wait, questions] = [ended.value, 0, 0];

  function dismiss(): void {
    question.value = null;
    check.leave();
  }

  watch(ended, (after) => {
    // Coming back from another game's table ends no round.
    if (!after || after === counted) return;
    counted = after;
    if (!isOn.value) return;
    wait ||= roundsToWait(after);
    if (--wait > 0) return;
    // People take it in turns.
    const seats = playback.room?.table?.seats ?? [];
    const people = [...new Set(seats.flatMap(({ playerId }) => playerId ?? []))];
    const playerId = people[questions++ % people.length];
    if (!playerId) return;
    dismiss();
    question.value = { after, playerId };
    void check.start(playerId, { game: 'blackjack' });
  });
  watch(() => room.settings.countChecks, dismiss);

  /** The seat that is asked, from the question until the next deal. */
  const asked = computed(() => {
    if (!isOn.value || question.value?.after !== ended.value) return undefined;
    return playback.room?.table?.seats.find((seat) => seat.playerId === question.value?.playerId);
  });
  /** While it is, nothing may give the count or the cards left away. */
  const isAsking = computed(() => Boolean(asked.value) && !check.judgement && !check.problem);

  return { asked, isAsking, dismiss };
});
