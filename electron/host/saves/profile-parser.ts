import * as z from 'zod';
import { messageOf, Refusal } from '#shared/refusal.ts';
import { checkTable } from '../commands/tables.ts';
import { replay } from '../replay.ts';
import { seatsAt } from '../seats.ts';
import { FORMAT_VERSION, MOST_PLAYERS } from './layout.ts';
import { profileSchema, type Profile, type StoredTable } from './profile.ts';
import type { StoredRound } from './round-schema.ts';

/** `damage` completes "profile.json …". */
export type Parsed = { profile: Profile } | { damage: string };

const versioned = z.object({ version: z.int() });

/** Throws for a profile that is sound but not for this program, which must be left as it is. */
export function parseProfile(bytes: Uint8Array): Parsed {
  if (bytes.length === 0) return { damage: 'was empty' };
  let json: unknown;
  try {
    json = JSON.parse(new TextDecoder('utf-8', { fatal: true }).decode(bytes));
  } catch {
    return { damage: 'was not valid JSON in UTF-8' };
  }
  refuseNewerFormat(json);
  const { data: profile, error } = profileSchema.safeParse(json);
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
  const version = versioned.safeParse(json).data?.version ?? FORMAT_VERSION;
  if (version <= FORMAT_VERSION) return;
  throw new Refusal(
    `This profile comes from a newer GoldDuke (save format ${version}; this one reads ` +
      `${FORMAT_VERSION}). Update GoldDuke to open it. Its files have not been touched.`,
    'storage',
  );
}

function checkConsistency(profile: Profile): void {
  const { players, table, openRound } = profile;
  if (new Set(players.map(({ id }) => id)).size < players.length) {
    throw new Error('Two players share an id.');
  }
  if (table) checkTable(profile, table);
  else if (openRound) throw new Error('A round is open at no table.');
  if (table?.lastRound && replay(table.lastRound).progress.question) {
    throw new Error('The last round is unfinished.');
  }
  if (table && openRound) checkOpenRound(profile, table, openRound);
}

/** Settling sets each bankroll from the round's own figures, so those must be the profile's. */
function checkOpenRound(profile: Profile, table: StoredTable, round: StoredRound): void {
  if (!replay(round).progress.question) throw new Error('The open round is finished.');
  if (round.round !== profile.history.rounds + 1)
    throw new Error('The open round is not the next.');
  seatsAt(profile, table).forEach(({ name, cash }, seat) => {
    if (round.setup.seats[seat]?.cash !== cash) {
      throw new Error(`${name} has another bankroll in the open round.`);
    }
  });
}
