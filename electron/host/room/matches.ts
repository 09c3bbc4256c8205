/** How a match stands, at a table whose game is played head to head. */
import { isDeepStrictEqual } from 'node:util';
import { engineOf } from '#engine/games/registry.ts';
import { playerIdOf } from '#shared/seating.ts';
import type { Profile, StoredTable } from '../saves/profile.ts';

export function winnerAt({ seating, carry, conceded }: StoredTable): number | null {
  return conceded === null ? engineOf(seating.game).winner(carry) : 1 - conceded;
}

/** A round of it has been played, and nobody has won. */
export function isUnfinished(table: StoredTable): boolean {
  const { game, rules } = table.seating;
  const engine = engineOf(game);
  const hasBegun = !isDeepStrictEqual(table.carry, engine.open(rules));
  return engine.rulebook.headToHead && hasBegun && winnerAt(table) === null;
}

export function concedeMatches({ tables }: Profile, playerId: string): void {
  for (const table of Object.values(tables).filter(isUnfinished)) {
    const seat = table.seating.seats.map(playerIdOf).indexOf(playerId);
    if (seat >= 0) table.conceded = seat;
  }
}
