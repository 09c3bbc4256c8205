/** A seating while it is being changed. */
import type { PlayerView, RoomView } from '#shared/room.ts';
import type { Occupant, Seating } from '#shared/table.ts';

const COMPUTER_NAMES = ['Baron', 'Contessa', 'Marquis', 'Duchess', 'Viscount', 'Regent', 'Earl'];

/** Without Vue's proxies, so fit for the bridge. */
export function plainCopy({ game, rules, seats }: Seating): Seating {
  return { game, rules: { ...rules }, seats: seats.map((seat) => ({ ...seat })) };
}

/** A name for a computer that nobody in the room has. */
export function freeName({ seats }: Seating, players: PlayerView[]): string {
  const named = [...seats.filter((seat) => 'name' in seat), ...players];
  const taken = new Set(named.map(({ name }) => name.toLowerCase()));
  for (let turn = 1; ; turn++) {
    const names = COMPUTER_NAMES.map((name) => (turn === 1 ? name : `${name} ${turn}`));
    const name = names.find((each) => !taken.has(each.toLowerCase()));
    if (name) return name;
  }
}

export function isSeated({ seats }: Seating, playerId: string): boolean {
  return seats.some((seat) => 'playerId' in seat && seat.playerId === playerId);
}

/** A new seat goes to the first player who is standing, or else to the second weakest computer. */
export function nextOccupant(draft: Seating, { players, rulebook }: RoomView): Occupant {
  const { roles, computers } = rulebook.games[draft.game];
  const standing = players.find(({ id }) => !isSeated(draft, id));
  if (standing) return { playerId: standing.id, role: roles[0] };
  return { computer: computers[1] ?? computers[0], name: freeName(draft, players), role: roles[0] };
}
