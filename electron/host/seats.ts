/** Who is in a seat now, and with how much. */
import type { Game } from '#shared/games.ts';
import { Refusal } from '#shared/refusal.ts';
import type { RoundSeat } from '#shared/round.ts';
import type { Occupant, Seating } from '#shared/table.ts';
import * as goldDuke from '#engine/goldduke/rules.ts';
import { STARTING_BANKROLL } from '#engine/money.ts';
import * as duel from '#engine/twenty-one/rules.ts';
import type { Profile, StoredPlayer, StoredTable } from './saves/profile.ts';

export const CAN_SIT: Record<Game, (cash: number) => boolean> = {
  goldduke: goldDuke.canSit,
  'twenty-one': duel.canSit,
};

export function findPlayer({ players }: Profile, playerId: string): StoredPlayer {
  const player = players.find(({ id }) => id === playerId);
  if (!player) throw new Refusal('There is no such player.');
  return player;
}

export function playerIdOf(occupant: Occupant): string | null {
  return 'playerId' in occupant ? occupant.playerId : null;
}

export function isSeated({ seats }: Seating, playerId: string): boolean {
  return seats.some((occupant) => playerIdOf(occupant) === playerId);
}

export function seatAt(profile: Profile, table: StoredTable, index: number): RoundSeat {
  const occupant = table.seating.seats[index];
  if (!occupant) throw new RangeError(`The table has no seat ${index + 1}.`);
  if ('playerId' in occupant) {
    const { id, name, bankroll } = findPlayer(profile, occupant.playerId);
    return { name, playerId: id, computer: null, cash: bankroll };
  }
  const cash = table.computerCash[index] ?? STARTING_BANKROLL;
  return { name: occupant.name, playerId: null, computer: occupant.computer, cash };
}

export function seatsAt(profile: Profile, table: StoredTable): RoundSeat[] {
  return table.seating.seats.map((_, index) => seatAt(profile, table, index));
}
