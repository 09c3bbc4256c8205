/** Shows the room's events one by one, and holds back whatever would give their end away. */
import { usePreferredReducedMotion } from '@vueuse/core';
import { defineStore } from 'pinia';
import { computed, ref, shallowRef, watch } from 'vue';
import type { RoomView } from '#shared/room.ts';
import type { RoundView } from '#shared/round.ts';
import { feltOf } from '#renderer/felt/felt.ts';
import { soundEvent } from '#renderer/felt/sounds.ts';
import { SWEEP_MS, TEMPOS, timeline, type Cue } from '#renderer/felt/timeline.ts';
import { useRoom } from '#renderer/room.ts';

export const usePlayback = defineStore('playback', () => {
  const live = useRoom();
  const motion = usePreferredReducedMotion();

  /** The room as it was when the cards last came to rest. */
  const room = shallowRef<RoomView | null>(null);
  const round = shallowRef<RoundView | null>(null);
  const shown = ref(0);
  const moving = ref(0);
  const playing = ref(false);
  /** The last round's cards are being cleared away. */
  const sweeping = ref(false);
  let timer: ReturnType<typeof setTimeout> | undefined;

  /** Reduced motion keeps the pauses, so that a round can still be followed, and drops the moves. */
  const pace = computed(() => TEMPOS[live.settings.speed]);
  const tempo = computed(() => (motion.value === 'reduce' ? 0 : pace.value));
  /** The question that the player has been shown, and may answer now. */
  const question = computed(() => (playing.value ? null : (round.value?.question ?? null)));
  const betweenRounds = computed(() => !playing.value && !question.value);
  /** Watch this for a round's end: at instant speed, a natural never interrupts `betweenRounds`. */
  const settled = computed(() => (betweenRounds.value ? round.value : null));

  /** The one fold of the live table. Before its first round, the felt is bare. */
  const felt = computed(() => {
    if (round.value) return feltOf(round.value, shown.value, moving.value);
    if (!room.value?.table) return null;
    const { game, seating, stakes, limits, carry, seats } = room.value.table;
    const setup = { game, rules: seating.rules, stakes, limits, carry, seats };
    return feltOf({ game, setup, events: [], question: null }, 0);
  });

  /** Lands everything at once. */
  function finish(): void {
    clearTimeout(timer);
    room.value = live.view;
    round.value = live.view?.table?.round ?? null;
    shown.value = round.value?.events.length ?? 0;
    moving.value = 0;
    playing.value = sweeping.value = false;
  }

  function run(next: RoundView, cues: Cue[], now: number): void {
    const [cue, ...later] = cues;
    if (!cue) return finish();
    if (cue.at > now) {
      timer = setTimeout(() => run(next, cues, cue.at), (cue.at - now) * pace.value);
      return;
    }
    const starting = cue.moving > moving.value && next.events[cue.shown + cue.moving - 1];
    if (starting && !live.settings.muted) soundEvent(starting, next);
    shown.value = cue.shown;
    moving.value = cue.moving;
    run(next, later, now);
  }

  function play(next: RoundView, from: number): void {
    round.value = next;
    shown.value = from;
    moving.value = 0;
    sweeping.value = false;
    // The cleared table is drawn first, so that each card arrives as a new one.
    timer = setTimeout(() => run(next, timeline(next, from), 0));
  }

  function playAtOnce(next: RoundView): void {
    const last = next.events.findLast(({ type }) => type === 'card' || type === 'settled');
    if (last && !live.settings.muted) soundEvent(last, next);
    finish();
  }

  function follow(view: RoomView | null, before: RoomView | null | undefined): void {
    const [next, previous] = [view?.table?.round, before?.table?.round];
    const continues = next?.seedHash === previous?.seedHash;
    if (next && continues && next.events.length === previous?.events.length) {
      if (!playing.value || pace.value === 0) finish();
      return;
    }
    // Only a round that was just dealt or answered here is played: one that is resumed is simply there.
    if (!next || !live.sending || playing.value) return finish();
    if (pace.value === 0) return playAtOnce(next);
    playing.value = true;
    if (continues || !previous) return play(next, continues ? shown.value : 0);
    sweeping.value = true;
    timer = setTimeout(() => play(next, 0), SWEEP_MS * pace.value);
  }

  watch(() => live.view, follow, { immediate: true, flush: 'sync' });

  return {
    room,
    round,
    felt,
    shown,
    playing,
    sweeping,
    tempo,
    question,
    betweenRounds,
    settled,
    finish,
  };
});
