/** Each game has one table, which stands as it was left while another game is played. */
import { isDeepStrictEqual } from 'node:util';
import { computerBankroll, limitsAt } from '#engine/money.ts';
import { engineOf, RULEBOOK } from '#engine/games/registry.ts';
import { gameName, type Game } from '#shared/game.ts';
import { GAMES } from '#shared/games/registry.ts';
import { freeName, nameKey } from '#shared/names.ts';
import { Refusal } from '#shared/refusal.ts';
import { peopleAt, playerIdOf, sameMatch, withOwnRoles, withPeople } from '#shared/seating.ts';
import type { Seat, Seating } from '#shared/table.ts';
import { msg } from '#shared/words/say.ts';
import type { Commands } from '../command.ts';
import { withNames, type StoredRound } from '../replay.ts';
import { currentFelt, currentTable, type Profile, type StoredTable } from '../saves/profile.ts';
import { checkSeating, findPlayer, giveRole } from '../saves/seats.ts';
import { hasUnfinishedMatch } from './cash.ts';
import { refuseIfBusy, whyNotBet } from './table.ts';

/** What a person's bet circle holds before they have chosen. */
const FIRST_BET = 25;

export const seatingCommands = {
  /** Only its people's last bets and drafts are kept. */
  openTable(draft, input) {
    refuseIfBusy(draft);
    const seating = checkSeating(draft, input.seating);
    sitAt(draft, newTable(seating, draft.tables[seating.game]));
    keepRoles(draft, seating);
  },

  takeSeats(draft, { seating, others = [] }) {
    refuseIfBusy(draft);
    for (const other of others) {
      try {
        reseat(draft, other);
      } catch (error) {
        if (!(error instanceof Refusal)) throw error;
        throw new Refusal(msg('lobby.atGame', { game: gameName(other.game), why: error.why }));
      }
    }
    reseat(draft, seating);
  },

  chooseRole(draft, { playerId, choice: { game, role } }) {
    giveRole(findPlayer(draft, playerId), game, role);
    followRoles(draft, game);
  },
} satisfies Partial<Commands>;

function reseat(draft: Profile, wanted: Seating): void {
  const old = draft.tables[wanted.game];
  const seating = checkSeating(draft, old ? withNamesYielded(draft, wanted, old) : wanted);
  const table = old ? changedTable(old, seating) : newTable(seating);
  sitAt(draft, table);
  // A match that goes on has the roles that it began with, which may no longer be its people's.
  if (!hasUnfinishedMatch(table)) keepRoles(draft, seating);
}

/** The role in which a person is seated becomes their own. */
export function keepRoles(draft: Profile, { game, seats }: Seating): void {
  for (const seat of seats) {
    if ('playerId' in seat) giveRole(findPlayer(draft, seat.playerId), game, seat.role);
  }
  followRoles(draft, game);
}

function followRoles(draft: Profile, game: Game): void {
  const table = draft.tables[game];
  if (!table) return;
  const seating = nextSeating(draft, table);
  if (!sameMatch(table.seating, seating)) draft.tables[game] = changedTable(table, seating);
}

/** People have their own roles, but not in the middle of a round or a match. */
function nextSeating(profile: Profile, table: StoredTable): Seating {
  const isInRound = !!profile.openRound && table === currentFelt(profile);
  if (isInRound || hasUnfinishedMatch(table)) return table.seating;
  return withOwnRoles(table.seating, { players: profile.players, rulebook: RULEBOOK });
}

/** It puts final standings away, and leaves a night waiting. */
function sitAt(draft: Profile, table: StoredTable): void {
  for (const playerId of peopleAt(table.seating)) {
    const obstacle = whyNotBet(table.seating, findPlayer(draft, playerId));
    if (obstacle) throw new Refusal(obstacle);
  }
  draft.tournament = null;
  draft.atNight = null;
  draft.tables[table.seating.game] = table;
  draft.currentGame = table.seating.game;
}

function newTable(seating: Seating, old?: StoredTable): StoredTable {
  const carry = engineOf(seating.game).open(seating.rules);
  const [ids, limits] = [seating.seats.map(playerIdOf), limitsAt(seating.rules)];
  const lastBetOf = (id: string): number =>
    old?.bets[old.seating.seats.map(playerIdOf).indexOf(id)] || FIRST_BET;
  return {
    seating,
    computerCash: ids.map((id) => (id === null ? computerBankroll(limits) : null)),
    bets: ids.map((id) => (id === null ? limits.lowest : lastBetOf(id))),
    drafts: old?.drafts ?? {},
    carry,
    conceded: null,
    lastRound: null,
  };
}

function changedTable(old: StoredTable, seating: Seating): StoredTable {
  const table = newTable(seating, old);
  const isSame = sameMatch(old.seating, seating);
  if (!isSame && engineOf(seating.game).winner) return table;
  // For other limits, the computers bring other money.
  const kept = isDeepStrictEqual(limitsAt(old.seating.rules), limitsAt(seating.rules))
    ? old.computerCash
    : [];
  const computerCash = formerSeats(old.seating, seating).map(
    (former, seat) => kept[former] ?? table.computerCash[seat] ?? null,
  );
  if (isSame) return { ...old, seating, computerCash, lastRound: named(old.lastRound, seating) };
  const carry = isDeepStrictEqual(old.seating.rules, seating.rules) ? old.carry : table.carry;
  return { ...table, computerCash, carry };
}

/** Where each computer sat, or -1. It is known by its name or, once renamed, by its kind. */
function formerSeats(old: Seating, { seats }: Seating): number[] {
  const former = seats.map(() => -1);
  for (const mark of ['name', 'computer'] as const) {
    seats.forEach((seat, index) => {
      if (!('computer' in seat) || former[index] !== -1) return;
      former[index] = old.seats.findIndex(
        (was, at) => 'computer' in was && was[mark] === seat[mark] && !former.includes(at),
      );
    });
  }
  return former;
}

/** The round on the felt shows the computers under the names that they now have. */
function named(round: StoredRound | null, { seats }: Seating): StoredRound | null {
  const names = seats.map((seat) => ('name' in seat ? seat.name : undefined));
  return withNames(round, (_, seat) => names[seat]);
}

function renameComputers(profile: Profile, seating: Seating, names: string[]): Seating {
  const [keys, seats] = [names.map(nameKey), [...seating.seats]];
  seats.forEach((seat, index) => {
    if (!('name' in seat) || !keys.includes(nameKey(seat.name))) return;
    seats[index] = { ...seat, name: freeName([...seats, ...profile.players]) };
  });
  return { ...seating, seats };
}

/** A computer gives up its name to a person who joins it. One just given that name is refused. */
function withNamesYielded(profile: Profile, wanted: Seating, old: StoredTable): Seating {
  const wasNamed = (name: string) => (seat: Seat) =>
    'name' in seat && nameKey(seat.name) === nameKey(name);
  const names = peopleAt(wanted).map((id) => findPlayer(profile, id).name);
  const contested = names.filter((name) => old.seating.seats.some(wasNamed(name)));
  return renameComputers(profile, wanted, contested);
}

/** Every computer of this name takes another, since a person now has it. */
export function yieldName(draft: Profile, name: string): void {
  for (const table of Object.values(draft.tables)) {
    table.seating = renameComputers(draft, table.seating, [name]);
    table.lastRound = named(table.lastRound, table.seating);
    const isInUse = table === currentFelt(draft);
    if (isInUse) draft.openRound = named(draft.openRound, table.seating);
  }
}

/** Takes a removed player from every table. One with nobody left gets whoever is playing, if anyone. */
export function unseat(draft: Profile, playerId: string): void {
  for (const table of Object.values(draft.tables)) {
    delete table.drafts[playerId];
    const people = peopleAt(table.seating);
    if (!people.includes(playerId)) continue;
    const others = people.filter((id) => id !== playerId);
    const seating = seatingFor(draft, table.seating, others);
    draft.tables[seating.game] = changedTable(table, seating);
  }
  if (draft.players.length === 0) draft.currentGame = null;
}

function seatingFor(profile: Profile, seating: Seating, playerIds: string[]): Seating {
  const { players } = profile;
  const ids = players.map(({ id }) => id);
  const first = profile.people.party?.find((id) => ids.includes(id)) ?? ids[0];
  // The seat stays empty for the next person, and no computer stands in.
  if (!first) return { ...seating, seats: seating.seats.filter((seat) => 'computer' in seat) };
  const people = playerIds.length > 0 ? playerIds : [first];
  const seated = withPeople(seating, people, { players, rulebook: RULEBOOK });
  const names = peopleAt(seated).map((id) => findPlayer(profile, id).name);
  return renameComputers(profile, seated, names);
}

/** What choosing a game seats: its own table or, the first time, whoever is playing now. */
export function usualSeatings(profile: Profile): Record<Game, Seating> | null {
  if (profile.players.length === 0) return null;
  const usual = (game: Game): Seating => {
    const table = profile.tables[game];
    const own = table && nextSeating(profile, table);
    const playing = own ?? currentTable(profile)?.seating;
    const seating = own ?? { game, rules: RULEBOOK.games[game].defaults, seats: [] };
    return seatingFor(profile, seating, playing ? peopleAt(playing) : []);
  };
  return Object.fromEntries(GAMES.map((game) => [game, usual(game)])) as Record<Game, Seating>;
}
