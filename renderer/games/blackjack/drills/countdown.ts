/** How far a deck has been counted down. It waits through a look elsewhere, but its clock runs on. */
import { defineStore } from 'pinia';
import { computed, ref, watch } from 'vue';
import { useExercises } from '#renderer/learn/exercises.ts';
import type { Countdown } from '#shared/games/blackjack/counting.ts';

export const useCountdown = defineStore('countdown', () => {
  const { quiz } = useExercises();

  const asked = computed(() => quiz.view?.turn?.ask as Countdown | undefined);
  const batches = computed(() => asked.value?.batches ?? []);
  const turns = ref(0);
  const isAsking = computed(() => turns.value > batches.value.length);
  const seconds = ref(0);
  let startedAt = 0;
  watch(batches, () => ([turns.value, seconds.value] = [0, 0]), { flush: 'sync' });

  function tick(): void {
    if (turns.value > 0 && !isAsking.value) seconds.value = (performance.now() - startedAt) / 1000;
  }

  function turn(): void {
    if (turns.value === 0) startedAt = performance.now();
    tick();
    turns.value++;
  }

  return { asked, batches, turns, isAsking, seconds, tick, turn };
});
