import { onScopeDispose, reactive, watch } from 'vue';
import type { RoundProgress } from '#shared/round.ts';
import { useRoom } from '#renderer/room.ts';
import { soundEvent } from './sounds.ts';
import { TEMPOS, timeline } from './timeline.ts';

/** Deals a round that is already known, at the table's speed, until `goal` events have landed. */
export function useDealing(
  round: RoundProgress,
  goal: () => number,
): { shown: number; moving: number } {
  const room = useRoom();
  const dealt = reactive({ shown: 0, moving: 0 });
  let timers: ReturnType<typeof setTimeout>[] = [];

  function show(shown: number, moving: number): void {
    const starting = moving > dealt.moving && round.events[shown + moving - 1];
    if (starting && !room.settings.muted) soundEvent(starting, round);
    Object.assign(dealt, { shown, moving });
  }

  function dealTo(end: number): void {
    const pace = TEMPOS[room.settings.speed];
    if (pace === 0) return show(end, 0);
    const cues = timeline({ ...round, events: round.events.slice(0, end) }, dealt.shown);
    timers = cues.map(({ at, shown, moving }) => setTimeout(() => show(shown, moving), at * pace));
  }

  watch(goal, dealTo, { immediate: true });
  onScopeDispose(() => timers.forEach(clearTimeout));
  return dealt;
}
