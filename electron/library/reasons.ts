/** The engine's events hold facts. The library's results come with a reason too, which is made here. */
import type { RoundEvent, Settlement } from '#shared/game.ts';
import { withReasons, type ExplainedSettlement, type SettledEvent } from '#shared/round.ts';
import { checkFunction } from '#engine/checks.ts';

export type Explained<Event> = Exclude<Event, SettledEvent> | ExplainedSettlement;

export function explaining<Event extends RoundEvent>(
  listener: ((event: Explained<Event>) => void) | undefined,
  { reason }: { reason(settlement: Settlement, seat: number): string },
): ((event: Event) => void) | undefined {
  if (listener === undefined || listener === null) return undefined;
  checkFunction(listener, 'onEvent');
  return (event: RoundEvent) =>
    listener(
      // A settlement without the engine's facts is a program's own, and has its reasons already.
      event.type === 'settled' && 'target' in event
        ? { type: event.type, results: withReasons(event, reason) }
        : (event as Explained<Event>),
    );
}
