/** A backup is one .tar.gz of the profile, the history and the practice record. */
import { existsSync } from 'node:fs';
import { mkdtemp } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { basename, join, posix } from 'node:path';
import { create, extract, type ReadEntry } from 'tar';
import { Refusal } from '#shared/refusal.ts';
import { reseed } from '../replay.ts';
import { freshSeed } from '../seeds.ts';
import { codeOf, mkdir, patiently, remove, rename, stat, syncFolder, withFile } from './disk.ts';
import { explainingFaults, replaceFile, timeTag, tooLarge } from './files.ts';
import {
  finishRestore,
  READY_FOLDER,
  SAVED_ITEMS,
  savedFilesIn,
  savesIn,
  UNPACKING_FOLDER,
} from './finish-restore.ts';
import { describeGap, readHistory } from './history-reader.ts';
import {
  FORMAT_VERSION,
  HISTORY_FOLDER,
  isSavedFile,
  LARGEST_BACKUP,
  LARGEST_HISTORY_FILE,
  LARGEST_PROFILE,
  parseKeptFile,
  PROFILE_FILE,
  versionOf,
} from './layout.ts';
import { parseProfile } from './profile-parser.ts';
import { readProfileBytes } from './profile-reader.ts';
import type { Profile } from './profile.ts';

/** Makes the refusal for an archive that cannot be restored. */
type Rejection = (why: string) => Refusal;

const notABackup =
  (file: string): Rejection =>
  (why) =>
    new Refusal(`${basename(file)} is not a usable GoldDuke backup: ${why}.`);

/** It takes the file's place only once it has passed a trial restore. Gives its gaps, as sentences. */
export function backUp(folder: string, file: string): Promise<string[]> {
  const reject: Rejection = (why) =>
    new Refusal(`No backup was made, because it would not restore: ${why}.`, 'storage');
  return explainingFaults(`Cannot write the backup ${file}`, async () => {
    let gaps: string[] = [];
    await pack(folder, file, async (staged) => void (gaps = await tryOut(staged, reject)));
    return gaps;
  });
}

/** Refuses what `restore` would, and gives the backup's gaps, as sentences. */
export function checkBackup(file: string): Promise<string[]> {
  return explainingFaults(`Cannot read the backup ${file}`, () => tryOut(file, notABackup(file)));
}

/** What it replaces is kept as a backup in the folder, so restoring that undoes it. */
export function restore(folder: string, file: string): Promise<void> {
  return explainingFaults(`Cannot restore into ${folder}`, async () => {
    await finishRestore(folder);
    const unpacking = join(folder, UNPACKING_FOLDER);
    try {
      await mkdir(unpacking);
      await renewSeeds(unpacking, await unpack(file, unpacking, notABackup(file)));
      await syncAll(unpacking);
      if (SAVED_ITEMS.some((item) => existsSync(join(folder, item)))) {
        await pack(folder, join(folder, `before-restore-${timeTag()}.tar.gz`));
      }
      await rename(unpacking, join(folder, READY_FOLDER));
      await syncFolder(folder);
    } finally {
      await remove(unpacking);
    }
  });
}

async function pack(
  folder: string,
  file: string,
  check?: (staged: string) => Promise<void>,
): Promise<void> {
  const cwd = savesIn(folder);
  const items = SAVED_ITEMS.filter((item) => existsSync(join(cwd, item)));
  if (items.length === 0) throw new Refusal('There is nothing to back up yet.');
  const options = { cwd, gzip: true, portable: true, strict: true, follow: true };
  await patiently(() => replaceFile(file, create(options, items), check));
}

async function tryOut(file: string, reject: Rejection): Promise<string[]> {
  const trial = await mkdtemp(join(tmpdir(), 'goldduke-'));
  try {
    const { history } = await unpack(file, trial, reject);
    const gaps: string[] = [];
    for await (const entry of readHistory(trial, history.lines)) {
      if (entry.type === 'gap') gaps.push(`${describeGap(entry)}.`);
    }
    return gaps;
  } finally {
    await remove(trial);
  }
}

async function unpack(file: string, target: string, reject: Rejection): Promise<Profile> {
  if ((await stat(file)).size > LARGEST_BACKUP) throw tooLarge(file, LARGEST_BACKUP);
  const excess = await patiently(() => extractSaves(file, target)).catch((error: unknown) => {
    const isDamaged = /^(TAR|Z)_/.test(codeOf(error) ?? '');
    throw isDamaged ? reject('it is damaged, or not a .tar.gz') : error;
  });
  if (excess) throw reject(`it holds more than the limits allow, at ${excess}`);
  const bytes = await readProfileBytes(target);
  if (!bytes) throw reject(`it has no ${PROFILE_FILE}`);
  const parsed = parseProfile(bytes);
  if ('damage' in parsed) throw reject(`its ${PROFILE_FILE} ${parsed.damage}`);
  return parsed.profile;
}

/** Gives the file at which a limit was passed, if one was. */
function extractSaves(file: string, target: string): string | null {
  let room = LARGEST_BACKUP;
  let excess: string | null = null;
  const filter = (name: string, entry: unknown): boolean => {
    const path = posix.normalize(name);
    const { type, size } = entry as ReadEntry;
    if (type !== 'File' || !isSavedFile(path)) return false;
    const fits = size <= (path === PROFILE_FILE ? LARGEST_PROFILE : LARGEST_HISTORY_FILE);
    // It was set aside for its size, and is no part of the history.
    if (!fits && parseKeptFile(path)) return false;
    room -= size;
    if (room < 0 || !fits) excess ??= path;
    return excess === null;
  };
  // In step, so that nothing is still being written when a failed attempt is cleared away.
  extract({ file, cwd: target, strict: true, sync: true, preserveOwner: false, filter });
  return excess;
}

/** The cards that the backup had still to come may have been dealt since, and seen. */
async function renewSeeds(folder: string, { openRound }: Profile): Promise<void> {
  const text = new TextDecoder().decode((await readProfileBytes(folder)) as Buffer);
  const saved = JSON.parse(text) as object;
  // An older format has no way to record a second seed for a round.
  const open = openRound && versionOf(saved) === FORMAT_VERSION && { openRound: reseed(openRound) };
  const profile = { ...saved, ...open, nextSeed: freshSeed() };
  await replaceFile(join(folder, PROFILE_FILE), `${JSON.stringify(profile, null, 2)}\n`);
}

/** Once the restore is committed, these are the only copy. */
async function syncAll(folder: string): Promise<void> {
  // Windows syncs only a file that is open for writing.
  const flags = process.platform === 'win32' ? 'r+' : 'r';
  for (const path of await savedFilesIn(folder)) {
    await withFile(join(folder, path), flags, (file) => file.sync());
  }
  await syncFolder(join(folder, HISTORY_FOLDER));
}
