import type { Game } from '#shared/games.ts';
import type { Seating } from '#shared/table.ts';
import { useRoom } from './room.ts';

/** The seating whose house rules are in force for a game. Null while there are no players. */
export function seatingFor<Wanted extends Game>(
  game: Wanted,
): Extract<Seating, { game: Wanted }> | null {
  return (useRoom().view?.usualSeatings?.[game] ?? null) as Extract<
    Seating,
    { game: Wanted }
  > | null;
}
