/** Deals the room's round, and holds back whatever would give its end away. */
import { usePreferredReducedMotion } from '@vueuse/core';
import { defineStore } from 'pinia';
import { computed, shallowRef, toRefs, watch } from 'vue';
import type { RoomView } from '#shared/room.ts';
import type { RoundView } from '#shared/round.ts';
import { feltOf, useDealing } from '#renderer/felt/dealing.ts';
import { TEMPOS } from '#renderer/felt/timeline.ts';
import { useRoom } from '#renderer/room.ts';

export const usePlayback = defineStore('playback', () => {
  const live = useRoom();
  const motion = usePreferredReducedMotion();

  /** The room as it was when the cards last came to rest. */
  const room = shallowRef<RoomView | null>(null);
  const { dealt, lay, dealOn, dealAfresh } = useDealing<RoundView>(finish);
  const { round, shown, moving, playing, sweeping } = toRefs(dealt);

  /** Reduced motion keeps the pauses, so that a round can still be followed, and drops the moves. */
  const pace = computed(() => TEMPOS[live.settings.speed]);
  const tempo = computed(() => (motion.value === 'reduce' ? 0 : pace.value));
  /** The question that the player has been shown, and may answer now. */
  const question = computed(() => (playing.value ? null : (round.value?.question ?? null)));
  const betweenRounds = computed(() => !playing.value && !question.value);
  /** Watch this for a round's end: at instant speed, a natural never interrupts `betweenRounds`. */
  const settled = computed(() => (betweenRounds.value ? round.value : null));

  /** The round as it is to be shown and told. */
  const told = computed(
    () => round.value && { ...round.value, casinoConditions: live.settings.casinoConditions },
  );
  /** The one fold of the live table. Before its first round, the felt is bare. */
  const felt = computed(() => {
    if (told.value) return feltOf(told.value, shown.value, moving.value);
    if (!room.value?.table) return null;
    const { game, seating, stakes, limits, carry, seats } = room.value.table;
    const setup = { game, rules: seating.rules, stakes, limits, carry, seats };
    const { casinoConditions } = live.settings;
    return feltOf({ game, setup, events: [], question: null, casinoConditions }, 0);
  });

  /** Lands everything at once. */
  function finish(): void {
    room.value = live.view;
    lay(live.view?.table?.round ?? null);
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
    if (continues) dealOn(next);
    else dealAfresh(next);
  }

  watch(() => live.view, follow, { immediate: true, flush: 'sync' });

  return {
    room,
    round,
    told,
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
