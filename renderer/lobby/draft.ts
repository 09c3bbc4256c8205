/** A seating while it is being changed. */
import { freeName } from '#shared/names.ts';
import type { RoomView } from '#shared/room.ts';
import { peopleAt, seatFor } from '#shared/seating.ts';
import type { Seat, Seating } from '#shared/table.ts';

/** To be changed without touching the room's. */
export function draftOf({ game, rules, seats }: Seating): Seating {
  return { game, rules: { ...rules }, seats: seats.map((seat) => ({ ...seat })) };
}

export function swapSeats({ seats }: Seating, first: number, second: number): void {
  [seats[first], seats[second]] = [seats[second] as Seat, seats[first] as Seat];
}

/** A new seat goes to the first player who is standing, or else to the second weakest computer. */
export function nextOccupant(draft: Seating, view: RoomView): Seat {
  const { players, rulebook } = view;
  const { roles, computers } = rulebook.games[draft.game];
  const standing = players.find(({ id }) => !peopleAt(draft).includes(id));
  if (standing) return seatFor(standing.id, draft.game, view);
  const name = freeName([...draft.seats, ...players]);
  return { computer: computers[1] ?? computers[0], name, role: roles[0] };
}
