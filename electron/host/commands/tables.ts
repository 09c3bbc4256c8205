import { isDeepStrictEqual } from 'node:util';
import { GAME_NAMES } from '#shared/games.ts';
import { Refusal } from '#shared/refusal.ts';
import type { Seating } from '#shared/table.ts';
import { checkSeatCount } from '#engine/goldduke/table.ts';
import { checkBet, MIN_BET, STARTING_BANKROLL } from '#engine/money.ts';
import { parseName } from '../names.ts';
import type { Profile, StoredTable } from '../saves/profile.ts';
import { findPlayer, playerIdOf } from '../seats.ts';

/** What a person's bet circle holds before they have chosen. */
const FIRST_BET = 25;

export function openTable(draft: Profile, wanted: Seating): void {
  refuseIfRoundOpen(draft);
  const seating = checkSeating(draft, wanted);
  const playerIds = seating.seats.map(playerIdOf);
  draft.table = {
    seating,
    computerCash: playerIds.map((id) => (id === null ? STARTING_BANKROLL : null)),
    bets: playerIds.map((id) => (id === null ? MIN_BET : lastBetOf(draft, id))),
    match: seating.game === 'goldduke' ? null : { leader: 0, wins: [0, 0], draws: 0, winner: null },
    lastRound: null,
  };
  draft.lastSeatings = { ...draft.lastSeatings, [seating.game]: seating };
}

export function refuseIfRoundOpen({ openRound }: Profile): void {
  if (!openRound) return;
  const { game, seats } = openRound.setup;
  const names = seats.map(({ name }) => name).join(', ');
  throw new Refusal(`A round of ${GAME_NAMES[game]} is open (${names}). Finish it first.`);
}

/** Gives the seating with its computers' names cleaned. */
export function checkSeating<Checked extends Seating>(profile: Profile, wanted: Checked): Checked {
  const seating = structuredClone(wanted);
  if (seating.game === 'goldduke') checkSeatCount(seating.seats.length);
  const people = seating.seats.flatMap((seat) =>
    'playerId' in seat ? findPlayer(profile, seat.playerId) : [],
  );
  if (people.length === 0) throw new Refusal('A table needs at least one person.');
  const twice = people.find((player, index) => people.indexOf(player) < index);
  if (twice) throw new Refusal(`${twice.name} can take one seat only.`);
  const names = people.map(({ name }) => name);
  for (const seat of seating.seats) {
    if ('name' in seat) names.push((seat.name = parseName(seat.name, names)));
  }
  return seating;
}

/** For a table that comes from a file. */
export function checkTable(profile: Profile, table: StoredTable): void {
  const { game, seats } = checkSeating(profile, table.seating);
  table.bets.forEach(checkBet);
  const rounds = [profile.openRound, table.lastRound].flatMap((round) => round?.setup ?? []);
  const fits =
    table.bets.length === seats.length &&
    (table.match === null) === (game === 'goldduke') &&
    rounds.every(
      (setup) =>
        setup.game === game &&
        isDeepStrictEqual(
          setup.seats.map(({ playerId }) => playerId),
          seats.map(playerIdOf),
        ),
    );
  if (!fits) throw new Refusal('The table does not match its seats.');
}

function lastBetOf({ table }: Profile, playerId: string): number {
  const seat = table?.seating.seats.map(playerIdOf).indexOf(playerId) ?? -1;
  return table?.bets[seat] ?? FIRST_BET;
}
