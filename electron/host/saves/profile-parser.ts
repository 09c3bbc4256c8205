import { isDeepStrictEqual } from 'node:util';
import type { ZodType } from 'zod';
import * as format1 from './format-1.ts';
import { checkBet } from '#engine/money.ts';
import { messageOf, Refusal } from '#shared/refusal.ts';
import { playerIdOf } from '#shared/seating.ts';
import { replay, type StoredRound } from '../replay.ts';
import { FORMAT_VERSION, MOST_PLAYERS, versionOf } from './layout.ts';
import { currentTable, profileSchema, type Profile, type StoredTable } from './profile.ts';
import { checkSeating, seatsAt } from './seats.ts';
import { checkTournament } from './tournaments.ts';

/** `damage` completes "profile.json …". */
export type Parsed = { profile: Profile } | { damage: string };

const MISMATCH = 'The table does not match its seats.';

/** Upgrades an older format. Throws for a profile that is sound but not for this program. */
export function parseProfile(bytes: Uint8Array): Parsed {
  if (bytes.length === 0) return { damage: 'was empty' };
  let json: unknown;
  try {
    json = JSON.parse(new TextDecoder('utf-8', { fatal: true }).decode(bytes));
  } catch {
    return { damage: 'was not valid JSON in UTF-8' };
  }
  refuseNewerFormat(json);
  const schema =
    versionOf(json) === 1 ? format1.profile.pipe(profileSchema as ZodType<Profile>) : profileSchema;
  const { data: profile, error } = schema.safeParse(json);
  if (!profile) {
    return { damage: `had the wrong shape (at "${error.issues[0]?.path.join('.') || 'the top'}")` };
  }
  if (profile.players.length > MOST_PLAYERS) {
    throw new Refusal(`The profile has more than the limit of ${MOST_PLAYERS} players.`, 'storage');
  }
  try {
    checkConsistency(profile);
  } catch (error) {
    return { damage: `contradicted itself (${messageOf(error).replace(/\.$/, '')})` };
  }
  return { profile };
}

export function refuseNewerFormat(json: unknown): void {
  const version = versionOf(json);
  if (version <= FORMAT_VERSION) return;
  throw new Refusal(
    `This profile comes from a newer GoldDuke (save format ${version}; this one reads ` +
      `${FORMAT_VERSION}). Update GoldDuke to open it. Its files have not been touched.`,
    'storage',
  );
}

function checkConsistency(profile: Profile): void {
  const { players, tables, openRound } = profile;
  if (new Set(players.map(({ id }) => id)).size < players.length) {
    throw new Error('Two players share an id.');
  }
  const current = currentTable(profile);
  // Any other table may be waiting for a person, or have a computer with a person's name.
  if (current) checkSeating(profile, current.seating);
  for (const table of Object.values(tables)) {
    if (seatsAt(profile, table).length !== table.bets.length) throw new Error(MISMATCH);
    table.bets.forEach(checkBet);
    if (table.lastRound && isOpenAt(table, table.lastRound)) {
      throw new Error('The last round is unfinished.');
    }
  }
  if (profile.tournament) return checkTournament(profile, profile.tournament);
  if (!openRound) return;
  if (!current) throw new Error('A round is open at no table.');
  checkOpenRound(profile, current, openRound);
}

/** Throws if the round is another table's. */
function isOpenAt({ seating }: StoredTable, round: StoredRound): boolean {
  const { game, seats } = round.setup;
  const ids = seats.map(({ playerId }) => playerId);
  if (game !== seating.game || !isDeepStrictEqual(ids, seating.seats.map(playerIdOf))) {
    throw new Error(MISMATCH);
  }
  return replay(round).progress.question !== null;
}

/** Settling sets the bankrolls and the carry from the round's own, so those must be the profile's. */
function checkOpenRound(profile: Profile, table: StoredTable, round: StoredRound): void {
  const { seats, carry } = round.setup;
  if (!isOpenAt(table, round)) throw new Error('The open round is finished.');
  if (round.round !== profile.history.rounds + 1 || !isDeepStrictEqual(carry, table.carry)) {
    throw new Error('The open round is not the next.');
  }
  const changed = seatsAt(profile, table).find(({ cash }, seat) => seats[seat]?.cash !== cash);
  if (changed) throw new Error(`${changed.name} has another bankroll in the open round.`);
}
