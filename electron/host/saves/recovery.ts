/** The history is also the backup: its lines give back every player and bankroll. */
import { DEFAULT_COACHING } from '#shared/coaching.ts';
import { nameKey } from '#shared/names.ts';
import { charactersOf, LONGEST_NAME } from '../names.ts';
import { parseEntry, postingsOf } from './entries.ts';
import {
  describeGap,
  historyFileNumbers,
  readHistory,
  readHistoryBytes,
  type Gap,
} from './history-reader.ts';
import { PROFILE_FILE } from './layout.ts';
import { refuseNewerFormat } from './profile-parser.ts';
import { newProfile, type Profile, type StoredPlayer } from './profile.ts';
import { followLine, refreshNames } from './tournaments.ts';

/** `damage` completes "profile.json …", and is null if the file is not there. */
export async function recoverProfile(folder: string, damage: string | null): Promise<Profile> {
  const isEndLost = await endsInDamage(folder);
  const profile = newProfile();
  const players = new Map<string, StoredPlayer>();
  let gap: Gap | undefined;
  for await (const entry of readHistory(folder, Infinity)) {
    if (entry.type === 'gap') {
      gap ??= entry;
      profile.tournament = null;
      continue;
    }
    profile.history.lines = entry.line;
    if (entry.type === 'round') profile.history.rounds = entry.round;
    if (!followLine(profile, entry) || profile.tournament?.isClosed) profile.tournament = null;
    for (const { playerId: id, name, bankroll } of postingsOf(entry)) {
      if (entry.type === 'removed') players.delete(id);
      else players.set(id, { id, name, bankroll, ...DEFAULT_COACHING });
    }
  }
  profile.players = withDistinctNames([...players.values()]);
  const entrants = profile.tournament?.contest.entrants ?? [];
  if (entrants.some(({ playerId }) => playerId && !players.has(playerId)))
    profile.tournament = null;
  refreshNames(profile);
  const isFirstStart = damage === null && profile.history.lines === 0 && !isEndLost;
  if (isFirstStart) return profile;
  const sentences = [
    `${PROFILE_FILE} ${damage ?? 'was missing'}.`,
    profile.history.lines === 0
      ? 'There was no history to rebuild it from, so the room starts afresh.'
      : 'Players and bankrolls are back from the history, as of the last settled round.',
    profile.history.lines > 0 &&
      'No bet of an open round is taken. Badges, lessons, daily deals and drill scores start afresh.',
    gap && `${describeGap(gap)}.`,
    isEndLost && 'The end of the history is damaged too, so later rounds may be missing.',
  ];
  return { ...profile, notice: sentences.filter(Boolean).join(' ') };
}

/** Throws for a newer version's line, which would otherwise pass for damage and be written over. */
async function endsInDamage(folder: string): Promise<boolean> {
  const last = (await historyFileNumbers(folder)).at(-1);
  if (last === undefined) return false;
  const bytes = await readHistoryBytes(folder, last);
  if (!bytes) return true;
  const text = bytes.toString().trim();
  const line = text.slice(Math.max(text.lastIndexOf('\n'), text.lastIndexOf('\r')) + 1);
  if (!line) return false;
  let json: unknown;
  try {
    json = JSON.parse(line);
  } catch {
    return true;
  }
  refuseNewerFormat(json);
  return parseEntry(line) === null;
}

/** If the line that renamed or removed a player is lost, two can come back with one name. */
function withDistinctNames(players: StoredPlayer[]): StoredPlayer[] {
  const keys = new Set<string>();
  return players.map((player) => {
    let { name } = player;
    for (let copy = 2; keys.has(nameKey(name)); copy++) {
      const suffix = ` ${copy}`;
      name =
        charactersOf(player.name)
          .slice(0, LONGEST_NAME - suffix.length)
          .join('') + suffix;
    }
    keys.add(nameKey(name));
    return { ...player, name };
  });
}
