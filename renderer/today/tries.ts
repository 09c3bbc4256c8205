/** Who has had their try at a day's deal, and whose turn it is. */
import { useIntervalFn } from '@vueuse/core';
import { computed, ref, type ComputedRef, type Ref } from 'vue';
import { bridge } from '#renderer/bridge.ts';
import { useReply, type Asked } from '#renderer/kit/use-reply.ts';
import { usePlaying } from '#renderer/people/playing.ts';
import { useRoom } from '#renderer/room.ts';
import { localDate, type Try } from '#shared/daily.ts';

const CLOCK_CHECK_MS = 30_000;

export function useToday(): Ref<string> {
  const today = ref(localDate(new Date()));
  useIntervalFn(() => (today.value = localDate(new Date())), CLOCK_CHECK_MS);
  return today;
}

/** By player. They are asked for again when the room changes, as it does by a restore. */
export function useTries(dateOf: () => string | undefined): Asked<Record<string, Try>> {
  const room = useRoom();
  return useReply(() => {
    const date = dateOf();
    return date && room.view ? bridge.tries({ date }) : null;
  });
}

/** The first who is ticked and has not finished today's deal, if any. Undefined until that is known. */
export function useNextUp(): ComputedRef<string | undefined> {
  const [playing, today] = [usePlaying(), useToday()];
  const tries = useTries(() => today.value);
  return computed(() => {
    if (!tries.value && tries.pending) return undefined;
    const due = playing.party.find((id) => (tries.value?.[id]?.score ?? null) === null);
    return due ?? playing.player?.id;
  });
}
