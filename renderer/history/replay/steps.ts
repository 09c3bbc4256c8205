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
  const mistakes = (review?.moments ?? []).flatMap((moment) =>
    moment.type === 'decision' && own.includes(moment.seat) && isCostly(moment.grade) ? moment : [],
  );
  const [worst] = mistakes.sort((a, b) => b.cost - a.cost);
  const { grade = 'best', cost = 0 } = row.raceBet ?? {};
  if (round && isCostly(grade) && cost > (worst?.cost ?? 0)) return stopsOf(round)[0] ?? 0;
  return worst?.shown ?? round?.events.length ?? 0;
}
