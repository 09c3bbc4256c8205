/** Takes back history that was set aside, once the profile that it belongs to is in place. */
import { join } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import { remove } from './disk.ts';
import { postingsOf, type Entry } from './entries.ts';
import { replaceFile } from './files.ts';
import { savesIn } from './finish-restore.ts';
import { entriesIn, historyFileNumbers, historyPaths, readHistoryBytes } from './history-reader.ts';
import { hasLaterHistory, LATER_HISTORY, setAside, type LaterFile } from './later-history.ts';
import { fileNumberOf, historyFile, parseKeptFile, type KeptFile } from './layout.ts';
import { readSnapshot } from './profile-reader.ts';
import type { Profile } from './profile.ts';

/** The files that were set aside from this profile's history, unless it is in place. */
async function keptFor(folder: string, profile: Profile): Promise<KeptFile[]> {
  const last = fileNumberOf(profile.history.lines);
  const kept = (await historyPaths(folder)).flatMap((path) => parseKeptFile(path) ?? []);
  const fits = async (file: number | string): Promise<boolean> =>
    leadsTo(entriesIn(await readHistoryBytes(folder, file), last), profile);
  const candidates = kept.filter(({ fileNumber }) => fileNumber === last);
  if (candidates.length === 0 || (await fits(last))) return [];
  for (const { path, tag } of candidates) {
    if (!(await fits(path))) continue;
    const present = await historyFileNumbers(folder);
    const wanted = new Map<number, KeptFile>();
    for (const file of kept.filter(({ fileNumber }) => fileNumber <= last)) {
      // Format 1 gave each file a tag of its own, so any copy may fill a hole.
      const fillsHole = !present.includes(file.fileNumber) && !wanted.has(file.fileNumber);
      if (file.tag === tag || fillsHole) wanted.set(file.fileNumber, file);
    }
    return [...wanted.values()];
  }
  return [];
}

/** For a reader, who may not move files: says why the history does not match the profile, if so. */
export async function historyMismatch(folder: string): Promise<string | null> {
  const { profile, trouble } = await readSnapshot(folder);
  if (trouble) return null;
  if ((await keptFor(savesIn(folder), profile)).length > 0) {
    return 'This profile’s own history is still set aside. Open the window, or play, to take it back.';
  }
  return (await hasLaterHistory(folder, profile.history.lines)) ? LATER_HISTORY : null;
}

/** Gives what it did, as sentences. After a kill it can simply run again. */
export async function takeBackHistory(folder: string, profile: Profile): Promise<string[]> {
  const wanted = await keptFor(folder, profile);
  if (wanted.length === 0) return [];
  const displaced = (await historyFileNumbers(folder)).filter(
    (number) =>
      number > fileNumberOf(profile.history.lines) ||
      wanted.some(({ fileNumber }) => fileNumber === number),
  );
  const sentences = ['The history that was set aside is back, with its profile.'];
  const files: LaterFile[] = [];
  for (const fileNumber of displaced) {
    files.push({ fileNumber, bytes: await readHistoryBytes(folder, fileNumber), rest: '' });
  }
  if (files.length > 0) {
    await setAside(folder, files, (sentence) => Promise.resolve(void sentences.push(sentence)));
  }
  for (const { path, fileNumber } of wanted) {
    const bytes = await readHistoryBytes(folder, path);
    if (!bytes) continue;
    await replaceFile(join(folder, historyFile(fileNumber)), bytes);
    await remove(join(folder, path));
  }
  return sentences;
}

/** Whether a file's lines end where the profile does, with its last rounds, names and bankrolls. */
function leadsTo(all: Entry[], { history, players, tables }: Profile): boolean {
  const entries = all.filter(({ line }) => line <= history.lines);
  if (entries.at(-1)?.line !== history.lines) return false;
  const rounds = entries.filter((entry) => entry.type === 'round');
  if ((rounds.at(-1)?.round ?? history.rounds) !== history.rounds) return false;
  const hasLastRounds = Object.values(tables).every(({ lastRound }) => {
    const entry = rounds.find(({ round }) => round === lastRound?.round);
    return (
      !entry ||
      isDeepStrictEqual([entry.seed, entry.answers], [lastRound?.seed, lastRound?.answers])
    );
  });
  const latest = new Map<string, object | undefined>();
  for (const entry of entries) {
    for (const { playerId, name, bankroll } of postingsOf(entry)) {
      latest.set(playerId, entry.type === 'removed' ? undefined : { name, bankroll });
    }
  }
  const saved = new Map(players.map(({ id, name, bankroll }) => [id, { name, bankroll }]));
  return (
    hasLastRounds && [...latest].every(([id, player]) => isDeepStrictEqual(player, saved.get(id)))
  );
}
