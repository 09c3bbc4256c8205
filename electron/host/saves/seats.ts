/** Who is in a stored table's seats, with how much, and whether they can be. */
import { MIN_BET, STARTING_BANKROLL } from '#engine/money.ts';
import { RULEBOOK } from '#engine/games/registry.ts';
import { checkOffered, checkSeatCount } from '#engine/checks.ts';
import type { Game, Role } from '#shared/game.ts';
import { houseRulesOf } from '#shared/games/registry.ts';
import { Refusal } from '#shared/refusal.ts';
import type { GameRulebook } from '#shared/room.ts';
import type { RoundSeat } from '#shared/round.ts';
import type { Seating } from '#shared/table.ts';
import { msg } from '#shared/words/say.ts';
import { parseName } from '../names.ts';
import type { Profile, StoredPlayer, StoredTable } from './profile.ts';

export function findPlayer({ players }: Pick<Profile, 'players'>, playerId: string): StoredPlayer {
  const player = players.find(({ id }) => id === playerId);
  if (!player) throw new Refusal(msg('players.noSuchPlayer'));
  return player;
}

/** The usual role goes without saying. */
export function giveRole(player: StoredPlayer, game: Game, role: Role): void {
  player.roles = { ...player.roles, [game]: role };
  if (role === RULEBOOK.games[game].roles[0]) delete player.roles[game];
}

/** Each with its last bet. */
export function seatsAt(profile: Profile, table: StoredTable): RoundSeat[] {
  return table.seating.seats.map((seat, index) => {
    const [role, bet] = [seat.role, table.bets[index] ?? MIN_BET];
    if ('playerId' in seat) {
      const { id, name, bankroll } = findPlayer(profile, seat.playerId);
      return { name, playerId: id, computer: null, role, cash: bankroll, bet };
    }
    const cash = table.computerCash[index] ?? STARTING_BANKROLL;
    return { name: seat.name, playerId: null, computer: seat.computer, role, cash, bet };
  });
}

/** Gives the seating with its computers' names cleaned. */
export function checkSeating(
  profile: Profile,
  wanted: Seating,
  room: Pick<GameRulebook, 'seats' | 'seatsEach'> = RULEBOOK.games[wanted.game],
): Seating {
  const seating = structuredClone(wanted);
  checkSeatCount(seating.game, room.seats, seating.seats.length);
  checkOffered(houseRulesOf(seating.game), seating.rules);
  const people = seating.seats.flatMap((seat) =>
    'playerId' in seat ? findPlayer(profile, seat.playerId) : [],
  );
  if (people.length === 0) throw new Refusal(msg('table.needsPerson'));
  const { seatsEach: most = 1 } = room;
  const greedy = people.find((player) => people.filter((other) => other === player).length > most);
  if (greedy) throw new Refusal(msg('table.oneSeat', { name: greedy.name, most }));
  const names = people.map(({ name }) => name);
  for (const seat of seating.seats) {
    if ('name' in seat) names.push((seat.name = parseName(seat.name, names)));
  }
  return seating;
}
