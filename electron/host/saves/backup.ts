/** A backup is one .tar.gz of the saved files, without their spares. */
import { existsSync } from 'node:fs';
import { mkdtemp } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { basename, join, posix } from 'node:path';
import { create, extract, type ReadEntry } from 'tar';
import { Refusal } from '#shared/refusal.ts';
import type { Message } from '#shared/words/message.ts';
import { msg, sentences } from '#shared/words/say.ts';
import { withNewSeeds } from '../replay.ts';
import { damageOf, isMissing, savedPaths, serialise, writeCopies } from './copies.ts';
import { codeOf, explainingFaults, mkdir, patiently, readFile, remove, rename } from './disk.ts';
import { replaceFile, stat, syncFolder, timeTag, tooLarge, withFile } from './disk.ts';
import { describeGap, readHistory } from './history.ts';
import { ANALYSIS_FOLDER, copiesOf, DAYS_FOLDER, HISTORY_FOLDER, isSavedFile } from './layout.ts';
import { LARGEST_BACKUP, LARGEST_FILE, parseKeptFile, PRACTICE_FILE } from './layout.ts';
import { PROFILE_FILE, READY_FOLDER, savesIn, UNPACKING_FOLDER } from './layout.ts';
import { findProfile, type Found } from './profile-reader.ts';
import { encodeProfile } from './soundness.ts';
import { moveDaysOut } from './progress.ts';

const SAVED_ITEMS = [PROFILE_FILE, PRACTICE_FILE, DAYS_FOLDER, HISTORY_FOLDER];

/** Makes the refusal for an archive that cannot be restored. */
type Rejection = (why: Message) => Refusal;

const notABackup =
  (file: string): Rejection =>
  (why) =>
    new Refusal(sentences(msg('saves.notABackup', { file: basename(file) }), why));

/** It takes the file's place only once it has passed a trial restore. Gives its gaps. */
export function backUp(folder: string, file: string): Promise<Message[]> {
  const reject: Rejection = (why) =>
    new Refusal(sentences(msg('saves.noBackupMade'), why), 'storage');
  return explainingFaults(msg('saves.cannotWriteBackup', { file }), async () => {
    let gaps: Message[] = [];
    await pack(folder, file, async (staged) => void (gaps = await tryOut(staged, reject)));
    return gaps;
  });
}

/** Refuses what `restore` would, and gives the backup's gaps. */
export function checkBackup(file: string): Promise<Message[]> {
  return explainingFaults(msg('saves.cannotReadBackup', { file }), () =>
    tryOut(file, notABackup(file)),
  );
}

/** What it replaces is kept as a backup in the folder, so restoring that undoes it. */
export function restore(folder: string, file: string): Promise<void> {
  return explainingFaults(msg('saves.cannotRestore', { folder }), async () => {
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
  if (items.length === 0) throw new Refusal(msg('saves.nothingToBackUp'));
  const options = { cwd, gzip: true, portable: true, strict: true, follow: true };
  await patiently(() => replaceFile(file, create(options, items), check));
}

async function tryOut(file: string, reject: Rejection): Promise<Message[]> {
  const trial = await mkdtemp(join(tmpdir(), 'goldduke-'));
  try {
    const { history } = (await unpack(file, trial, reject)).profile;
    const gaps: Message[] = [];
    for await (const entry of readHistory(trial, history.lines)) {
      if (entry.type === 'gap') gaps.push(describeGap(entry));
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
    throw isDamaged ? reject(msg('saves.notAnArchive')) : error;
  });
  if (excess) throw reject(msg('saves.archiveTooLarge', { file: excess }));
  const found = await findProfile(target);
  if (found.source === 'own') return found;

  throw reject(isMissing(found.own) ? msg('saves.archiveWithoutProfile') : damageOf(found.own));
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
    msg('saves.cannotFinishRestore', { folder }),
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
    msg('saves.restoreWillFinish'),
  );
}
