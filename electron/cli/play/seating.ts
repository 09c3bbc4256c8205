/** From the names on the command line to a table in the card room. */
import { isDeepStrictEqual } from 'node:util';
import { GAME_NAMES, type Game } from '#shared/games.ts';
import { Refusal } from '#shared/refusal.ts';
import type { RoomView } from '#shared/room.ts';
import type { RoundView } from '#shared/round.ts';
import * as schema from '#shared/schemas.ts';
import type { Seating, TableView } from '#shared/table.ts';
import type { Casino } from '#host/casino.ts';
import { nameKey } from '#host/names.ts';
import { describeEntrant, type Entrant, type PlayRequest, type Rules } from './request.ts';

const USUAL_RULES: Required<Rules> = { ties: 'push', mode: 'regular', lead: 'alternate' };

/** Creates whoever is new. If this very table is still in play, it goes on where it was left. */
export async function sitDown(
  casino: Casino,
  game: Game,
  entrants: Entrant[],
  rules: Rules,
): Promise<RoomView> {
  let room = await casino.room();
  const idOf = (name: string): string | undefined =>
    room.players.find((player) => nameKey(player.name) === nameKey(name))?.id;
  for (const { name, computer } of entrants) {
    if (!computer && !idOf(name)) room = await casino.addPlayer({ revision: room.revision, name });
  }
  const seats = entrants.map(({ name, computer, age = 'adult' }) =>
    computer ? { computer, name, age } : { playerId: idOf(name), age },
  );
  const seating = withRules({ ...USUAL_RULES, game, seats }, rules);
  const { table, revision } = room;
  const goesOn = table && isDeepStrictEqual(table.seating, seating) && !isFinished(table);
  return goesOn ? room : casino.openTable({ revision, seating });
}

/** The schema keeps what this game has of the rules and the seats, and drops the rest. */
export function withRules(seating: object, rules: Rules): Seating {
  return schema.seating.parse({ ...seating, ...rules });
}

export function isFinished(table: TableView): boolean {
  return table.game === 'twenty-one' && table.winner !== null;
}

export function openRoundOf({ table }: RoomView): RoundView | null {
  return table?.round?.question ? table.round : null;
}

/** An open round is resumed by its own game and players, and stands in the way of any others. */
export function refuseOtherRound(round: RoundView, { game, entrants = [] }: PlayRequest): void {
  const seats: Entrant[] = round.setup.seats;
  const isSame =
    game === round.game &&
    entrants.length === seats.length &&
    entrants.every((entrant, index) => fits(entrant, seats[index] as Entrant));
  if (isSame) return;
  const players = seats.map(describeEntrant).join(', ');
  throw new Refusal(
    `Round ${round.number}, of ${GAME_NAMES[round.game]}, is still open (${players}). ` +
      'Finish it first, with "goldduke play" or in the window.',
  );
}

function fits({ name, computer, age }: Entrant, seat: Entrant): boolean {
  return (
    nameKey(name) === nameKey(seat.name) &&
    computer === seat.computer &&
    (age ?? seat.age) === seat.age
  );
}
