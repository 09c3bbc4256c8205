/** The bets of those who are practising a plan, before the deal or after it. */
import type { PersonsBet } from '#shared/advice.ts';
import { ownSeats, type Setup } from '#shared/round.ts';
import type { Profile } from '../saves/profile.ts';
import type { AsyncCoach } from '../threads/coach.ts';
import { withCounts } from './counts.ts';
import type { Table } from './table.ts';

/** In seat order, and once for a person with several seats. */
export async function gradeBetsIn(setup: Setup, coach: AsyncCoach): Promise<PersonsBet[]> {
  const graded: PersonsBet[] = [];
  for (const [seat, { playerId, ramp }] of setup.seats.entries()) {
    if (!playerId || !ramp || ownSeats(setup.seats, seat)[0] !== seat) continue;
    const bet = await coach.gradeBet(setup, seat);
    if (bet) graded.push({ playerId, ...bet });
  }
  return graded;
}

/** The next round, as these bets would make it. One that is missing counts as 0. */
export function withBets(
  { players }: Profile,
  { next, due }: Table,
  bets: readonly number[],
): Setup {
  const seats = next.seats.map((seat, at) => ({ ...seat, bet: bets[due.indexOf(at)] ?? 0 }));
  return withCounts(players, { ...next, seats });
}
