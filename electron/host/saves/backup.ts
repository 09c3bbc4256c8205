/** A backup is one .tar.gz of the profile, the history and the practice record. */
import { existsSync } from 'node:fs';
import { mkdir, rename, stat } from 'node:fs/promises';
import { basename, join, posix } from 'node:path';
import { create, extract, type ReadEntry } from 'tar';
import { Refusal } from '#shared/refusal.ts';
import { freshSeed } from '../seeds.ts';
import { codeOf, explainingFaults, replaceFile, streamToFile, timeTag, tooLarge } from './files.ts';
import {
  finishRestore,
  READY_FOLDER,
  remove,
  SAVED_ITEMS,
  savesIn,
  UNPACKING_FOLDER,
} from './finish-restore.ts';
import {
  LARGEST_BACKUP,
  LARGEST_HISTORY_FILE,
  parseHistoryFile,
  PRACTICE_FILE,
  PROFILE_FILE,
} from './layout.ts';
import { parseProfile } from './profile-parser.ts';
import { readProfileBytes } from './profile-reader.ts';

export function backUp(folder: string, file: string): Promise<void> {
  return explainingFaults(`Cannot write the backup ${file}`, async () => {
    const cwd = savesIn(folder);
    const items = SAVED_ITEMS.filter((item) => existsSync(join(cwd, item)));
    if (items.length === 0) throw new Refusal('There is nothing to back up yet.');
    await streamToFile(file, create({ cwd, gzip: true, portable: true, strict: true }, items));
  });
}

/** What it replaces is kept as a backup in the folder, so restoring that undoes it. */
export function restore(folder: string, file: string): Promise<void> {
  return explainingFaults(`Cannot restore into ${folder}`, async () => {
    await finishRestore(folder);
    const unpacking = join(folder, UNPACKING_FOLDER);
    try {
      await mkdir(unpacking);
      await unpack(file, unpacking);
      if (SAVED_ITEMS.some((item) => existsSync(join(folder, item)))) {
        await backUp(folder, join(folder, `before-restore-${timeTag()}.tar.gz`));
      }
      await rename(unpacking, join(folder, READY_FOLDER));
    } finally {
      await remove(unpacking);
    }
  });
}

async function unpack(file: string, target: string): Promise<void> {
  const notABackup = (why: string): Refusal =>
    new Refusal(`${basename(file)} is not a usable GoldDuke backup: ${why}.`);
  if ((await stat(file)).size > LARGEST_BACKUP) throw tooLarge(file, LARGEST_BACKUP);
  let room = LARGEST_BACKUP;
  let fits = true;
  const filter = (name: string, entry: unknown): boolean => {
    const path = posix.normalize(name);
    const { type, size } = entry as ReadEntry;
    const isOurs =
      path === PROFILE_FILE || path === PRACTICE_FILE || parseHistoryFile(path) !== null;
    if (type !== 'File' || !isOurs) return false;
    room -= size;
    fits &&= room >= 0 && size <= LARGEST_HISTORY_FILE;
    return fits;
  };
  try {
    // In step, so that nothing is still being written when a failed attempt is cleared away.
    extract({ file, cwd: target, strict: true, sync: true, preserveOwner: false, filter });
  } catch (error) {
    const isDamaged = /^(TAR|Z)_/.test(codeOf(error) ?? '');
    throw isDamaged ? notABackup('it is damaged, or not a .tar.gz') : error;
  }
  if (!fits) throw notABackup('it holds more than the limits allow');
  const bytes = await readProfileBytes(target);
  if (!bytes) throw notABackup(`it has no ${PROFILE_FILE}`);
  const parsed = parseProfile(bytes);
  if ('damage' in parsed) throw notABackup(`its ${PROFILE_FILE} ${parsed.damage}`);
  // The backup's next seed may have been dealt since, and its cards seen.
  const profile = {
    ...(JSON.parse(new TextDecoder().decode(bytes)) as object),
    nextSeed: freshSeed(),
  };
  await replaceFile(join(target, PROFILE_FILE), `${JSON.stringify(profile, null, 2)}\n`);
}
