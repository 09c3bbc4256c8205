import { useIntervalFn } from '@vueuse/core';
import { ref } from 'vue';
import { bridge } from '#renderer/bridge.ts';
import { useRoom } from '#renderer/room.ts';
import { localDate, type Calendar } from '#shared/daily.ts';
import { useReply, type Asked } from '#renderer/kit/use-reply.ts';

const CLOCK_CHECK_MS = 30_000;

/** A person's calendar, asked for again when the date changes, or the room does by a restore. */
export function useCalendar(playerId: () => string | undefined): Asked<Calendar> {
  const room = useRoom();
  const date = ref(localDate(new Date()));
  useIntervalFn(() => (date.value = localDate(new Date())), CLOCK_CHECK_MS);
  return useReply(() => {
    void [date.value, room.view];
    const id = playerId();
    return id === undefined ? null : bridge.calendar({ playerId: id });
  });
}
