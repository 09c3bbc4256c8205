/** Who counts how, in a round that is about to be dealt. */
import { engineOf } from '#engine/games/registry.ts';
import type { Coaching, Counting } from '#shared/coaching.ts';
import type { RoundSeat, Setup } from '#shared/round.ts';
import { planStanding } from '#shared/seating.ts';

/**
 * Gives each person's seat their count. Where bankrolls are at stake it also has the ramp of a plan
 * that holds, and a computer that counts keeps the first person's system, to show it played in full.
 * A tournament's is not theirs to change.
 */
export function withCounts(players: (Coaching & { id: string })[], setup: Setup): Setup {
  const counter = engineOf(setup.game).standards.count;
  if (!counter) return setup;
  const ownOf = (seat?: RoundSeat): Counting | undefined =>
    players.find(({ id }) => id === seat?.playerId)?.counting;
  const first = ownOf(setup.seats.find(({ playerId }) => playerId));
  const copied = setup.stakes === 'dollars' && first && { ...first, indices: null };
  const seats = setup.seats.map((seat) => {
    const counting = seat.computer === counter ? copied : ownOf(seat);
    const player = players.find(({ id }) => id === seat.playerId);
    if (player?.betPlan && setup.stakes === 'dollars' && planStanding(player, setup) === 'holds') {
      return { ...seat, counting: player.counting, ramp: player.betPlan.ramp };
    }
    return counting ? { ...seat, counting } : seat;
  });
  return { ...setup, seats };
}
