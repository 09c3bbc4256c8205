import { computed, type ComputedRef } from 'vue';
import { bridge } from '#renderer/bridge.ts';
import { useRoom } from '#renderer/room.ts';
import type { EventView, LadderView } from '#shared/ladder.ts';
import { useReply, type Asked } from '#renderer/kit/use-reply.ts';

interface Ladder {
  asked: Asked<LadderView>;
  events: ComputedRef<EventView[]>;
  /** The id of the event that this person is in the middle of. */
  underWay: ComputedRef<string | null>;
  /** The one to offer: the last one played until it is won, and then the next of its climb. */
  next: ComputedRef<EventView | undefined>;
}

export function useLadder(playerId: () => string | undefined): Ladder {
  const room = useRoom();
  const asked = useReply(() => {
    const id = playerId();
    return id && room.view ? bridge.ladder({ playerId: id }) : null;
  });
  const events = computed(() =>
    asked.value ? [...asked.value.climbs.flatMap(({ events }) => events), asked.value.final] : [],
  );
  const own = computed(() => {
    const tournament = room.view?.tournament;
    const isIn = tournament?.standings.some((each) => each.playerId === playerId());
    return isIn && tournament?.event ? tournament : null;
  });
  const underWay = computed(() => (own.value?.phase !== 'over' && own.value?.event?.id) || null);
  const next = computed(() => {
    const open = events.value.filter(({ status }) => status === 'open');
    return (
      events.value.find(({ id }) => id === underWay.value) ??
      open.find(({ game }) => game === own.value?.game) ??
      open[0] ??
      events.value.at(-1)
    );
  });
  return { asked, events, underWay, next };
}
