/** A backup is one .tar.gz of the saved files, without their spares. */
import { existsSync } from 'node:fs';
import { mkdtemp } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { basename, join, posix } from 'node:path';
import { create, extract, type ReadEntry } from 'tar';
import { Refusal } from '#shared/refusal.ts';
import { withNewSeeds } from '../replay.ts';
import { MISSING, savedPaths, serialise, writeCopies } from './copies.ts';
import { codeOf, explainingFaults, mkdir, patiently, readFile, remove, rename } from './disk.ts';
import { replaceFile, stat, syncFolder, timeTag, tooLarge, withFile } from './disk.ts';
import { describeGap, readHistory } from './history.ts';
import { ANALYSIS_FOLDER, copiesOf, DAYS_FOLDER, HISTORY_FOLDER, isSavedFile } from './layout.ts';
import { LARGEST_BACKUP, LARGEST_FILE, parseKeptFile, PRACTICE_FILE } from './layout.ts';
import { PROFILE_FILE, READY_FOLDER, savesIn, UNPACKING_FOLDER } from './layout.ts';
import { damageOf, findProfile, type Found } from './profile-reader.ts';
import { encodeProfile } from './profile.ts';
import { moveDaysOut } from './progress.ts';

const SAVED_ITEMS = [PROFILE_FILE, PRACTICE_FILE, DAYS_FOLDER, HISTORY_FOLDER];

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
      await renew(unpacking, await unpack(file, unpacking, notABackup(file)));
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
    const { history } = (await unpack(file, trial, reject)).profile;
    const gaps: string[] = [];
    for await (const entry of readHistory(trial, history.lines)) {
      if (entry.type === 'gap') gaps.push(`${describeGap(entry)}.`);
    }
    return gaps;
  } finally {
    await remove(trial);
  }
}

async function unpack(file: string, target: string, reject: Rejection): Promise<Found> {
  if ((await stat(file)).size > LARGEST_BACKUP) throw tooLarge(file, LARGEST_BACKUP);
  const excess = await patiently(() => extractSaves(file, target)).catch((error: unknown) => {
    const isDamaged = /^(TAR|Z)_/.test(codeOf(error) ?? '');
    throw isDamaged ? reject('it is damaged, or not a .tar.gz') : error;
  });
  if (excess) throw reject(`it holds more than the limits allow, at ${excess}`);
  const found = await findProfile(target);
  if (found.source === 'own') return found;
  const damage = damageOf(found);
  throw reject(damage === MISSING ? `it has no ${PROFILE_FILE}` : `its ${PROFILE_FILE} ${damage}`);
}

/** Gives the file at which a limit was passed, if one was. */
function extractSaves(file: string, target: string): string | null {
  let room = LARGEST_BACKUP;
  let excess: string | null = null;
  const filter = (name: string, entry: unknown): boolean => {
    const path = posix.normalize(name);
    const { type, size } = entry as ReadEntry;
    if (type !== 'File' || !isSavedFile(path)) return false;
    const fits = size <= LARGEST_FILE;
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

/** Brings the profile to the present format, in which its open round can take a new seed. */
async function renew(folder: string, { profile, json, save }: Found): Promise<void> {
  await moveDaysOut(folder, json);
  const renewed = encodeProfile({ ...profile, ...withNewSeeds(profile) });
  await replaceFile(join(folder, PROFILE_FILE), serialise(PROFILE_FILE, renewed, save + 1));
}

async function filesIn(folder: string): Promise<string[]> {
  return (await savedPaths(folder)).filter((path) => existsSync(join(folder, path)));
}

/** Once the restore is committed, these are the only copy. */
async function syncAll(folder: string): Promise<void> {
  // Windows syncs only a file that is open for writing.
  const flags = process.platform === 'win32' ? 'r+' : 'r';
  for (const path of await filesIn(folder)) {
    await withFile(join(folder, path), flags, (file) => file.sync());
  }
  for (const inner of [HISTORY_FOLDER, DAYS_FOLDER]) await syncFolder(join(folder, inner));
}

/** Puts a committed restore in place. It copies, so that after a kill it can simply run again. */
export async function finishRestore(folder: string): Promise<void> {
  const ready = join(folder, READY_FOLDER);
  const unpacking = join(folder, UNPACKING_FOLDER);
  await remove(unpacking);
  if (!existsSync(ready)) return;
  await explainingFaults(
    `Cannot finish restoring the backup into ${folder}`,
    async () => {
      // The folders stay, since one may be a link that the player made.
      for (const inner of [HISTORY_FOLDER, DAYS_FOLDER].flatMap((name) => copiesOf(folder, name))) {
        if (!(await stat(inner).catch(() => null))?.isDirectory()) await remove(inner);
      }
      for (const path of [...(await savedPaths(folder)), ANALYSIS_FOLDER]) {
        for (const file of copiesOf(folder, path)) await remove(file);
      }
      for (const path of await filesIn(ready)) {
        await writeCopies(folder, path, await readFile(join(ready, path)));
      }
      await rename(ready, unpacking);
      await syncFolder(folder);
      await remove(unpacking);
    },
    'Nothing is lost: the restore finishes once that is mended.',
  );
}
