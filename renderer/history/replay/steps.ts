/** Where a replay pauses. */
import { isCostly } from '#shared/advice.ts';
import type { RoundReview } from '#shared/review.ts';
import { ownSeats, type RoundProgress } from '#shared/round.ts';

/** Counts of events shown. A change of turn goes with the card before it, and is no step itself. */
export function stopsOf({ events }: RoundProgress): number[] {
  return Array.from({ length: events.length + 1 }, (_, shown) => shown).filter(
    (shown) => !events[shown]?.type.startsWith('turn') || events[shown - 1]?.type === 'answer',
  );
}

/** A replay opens on a bet that left the ramp, the player's costliest mistake, or else the result. */
export function firstStop({ round, review, seat, row }: RoundReview): number {
  if (round && row.betGrade && row.betGrade.grade !== 'best') return stopsOf(round)[0] ?? 0;
  const own = ownSeats(round?.setup.seats ?? [], seat);
  const mistakes = (review?.moments ?? []).filter(
    (moment) => moment.type === 'decision' && own.includes(moment.seat) && isCostly(moment.grade),
  );
  return mistakes.sort((a, b) => a.change - b.change)[0]?.shown ?? round?.events.length ?? 0;
}
