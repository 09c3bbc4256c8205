/** Who counts how, in a round that is about to be dealt. */
import { engineOf } from '#engine/games/registry.ts';
import type { Counting, Measure } from '#shared/coaching.ts';
import type { RoundSeat, Setup } from '#shared/round.ts';

/**
 * Gives each person's seat their count. Where bankrolls are at stake, a computer that counts keeps
 * the first person's system, to show it played in full. A tournament's is not theirs to change.
 */
export function withCounts(players: (Measure & { id: string })[], setup: Setup): Setup {
  const counter = engineOf(setup.game).standards.count;
  if (!counter) return setup;
  const ownOf = (seat?: RoundSeat): Counting | undefined =>
    players.find(({ id }) => id === seat?.playerId)?.counting;
  const first = ownOf(setup.seats.find(({ playerId }) => playerId));
  const copied = setup.stakes === 'dollars' && first && { ...first, indices: null };
  const seats = setup.seats.map((seat) => {
    const counting = seat.computer === counter ? copied : ownOf(seat);
    return counting ? { ...seat, counting } : seat;
  });
  return { ...setup, seats };
}
