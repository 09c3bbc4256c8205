/** From the names on the command line to a table in the card room. */
import { nameKey } from '#shared/names.ts';
import { Refusal } from '#shared/refusal.ts';
import type { RoomView } from '#shared/room.ts';
import type { RoundSeat, RoundView } from '#shared/round.ts';
import { playerIdOf, roleOf } from '#shared/seating.ts';
import type { Seat, Seating } from '#shared/table.ts';
import type { Casino } from '#host/room/casino.ts';
import { say } from '#shared/words/say.ts';
import { gameName } from '#shared/game.ts';
import type { PlayRequest, TypedSeat } from './request.ts';

/** Creates whoever is new. The game's table goes on where it was left, as it does in the window. */
export async function sitDown(
  casino: Casino,
  { game, seats: typed = [], rules, bankroll }: PlayRequest,
): Promise<RoomView> {
  let room = await casino.room();
  if (room.tournament) room = await casino.send('leaveTournament', { revision: room.revision });
  const idOf = (name: string): string | undefined =>
    room.players.find((player) => nameKey(player.name) === nameKey(name))?.id;
  for (const { name, computer } of typed) {
    if (!computer && !idOf(name))
      room = await casino.send('addPlayer', { revision: room.revision, name, bankroll });
  }
  const { roles, defaults } = room.rulebook.games[game];
  const seats = typed.map(({ name, computer, role }): Seat => {
    if (computer) return { computer, name, role: role ?? roles[0] };
    const playerId = idOf(name) as string;
    // An unfinished match keeps the roles that it began with.
    const seated = room.usualSeatings?.[game].seats.find((seat) => playerIdOf(seat) === playerId);
    return { playerId, role: role ?? seated?.role ?? roleOf(playerId, game, room) };
  });
  const seating: Seating = { game, rules: { ...defaults, ...rules }, seats };
  room = await casino.send('takeSeats', { revision: room.revision, seating });
  const isWon = room.table?.winner !== null;
  return isWon ? casino.send('openTable', { revision: room.revision, seating }) : room;
}

export function openRoundOf({ table }: RoomView): RoundView | null {
  return table?.round?.question ? table.round : null;
}

/** Between rounds a night simply waits, while the terminal plays at another table. */
export function refuseIfNightRound(room: RoomView): void {
  const round = room.night && openRoundOf(room);
  if (!round) return;
  throw new Refusal(
    `${round.setup.seats[0]?.name} is in the middle of a round at the Duke’s, and the terminal ` +
      'does not play nights. Finish the round in the window first.',
  );
}

export function refuseIfTournament({ tournament }: RoomView): void {
  if (!tournament || tournament.phase === 'over') return;
  const names = tournament.standings.map(({ name }) => name).join(', ');
  throw new Refusal(
    `A ${say(gameName(tournament.game))} tournament is under way (${names}), and the terminal ` +
      'does not play tournaments. Finish it or resign in the window first.',
  );
}

/** An open round is resumed by its own game and players, and stands in the way of any others. */
export function refuseOtherRound(round: RoundView, { game, seats: typed = [] }: PlayRequest): void {
  const { seats } = round.setup;
  const isSame =
    game === round.game &&
    typed.length === seats.length &&
    typed.every((seat, index) => fits(seat, seats[index] as RoundSeat));
  if (isSame) return;
  const players = seats.map(asTyped).join(', ');
  throw new Refusal(
    `Round ${round.number}, of ${say(gameName(round.game))}, is still open (${players}). ` +
      'Finish it first, with "goldduke play" or in the window.',
  );
}

function fits({ name, computer, bot, role }: TypedSeat, seat: RoundSeat): boolean {
  const isNamed = nameKey(name) === nameKey(seat.name);
  // A computer may finish a bot's round, but no bot a round that is recorded as a computer's.
  const isKind = computer === seat.computer && (!bot || seat.bot !== undefined);
  return isNamed && isKind && (role ?? seat.role) === seat.role;
}

function asTyped({ name, role, computer, bot }: RoundSeat): string {
  return [name, role, bot ?? computer].filter(Boolean).join(':');
}
