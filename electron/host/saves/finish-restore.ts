import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { mkdir, readFile, remove, rename, stat, syncFolder } from './disk.ts';
import { explainingFaults, replaceFile } from './files.ts';
import { historyPaths } from './history-reader.ts';
import {
  ANALYSIS_FOLDER,
  HISTORY_FOLDER,
  isSavedFile,
  PRACTICE_FILE,
  PROFILE_FILE,
} from './layout.ts';

/** What a backup holds. */
export const SAVED_ITEMS = [PROFILE_FILE, PRACTICE_FILE, HISTORY_FOLDER];

/** A backup is unpacked and checked in the first. Renaming it to the second commits the restore. */
export const UNPACKING_FOLDER = 'restore-unpacking';
export const READY_FOLDER = 'restore-ready';

/** Relative to the folder, with the profile last. */
export async function savedFilesIn(folder: string): Promise<string[]> {
  const paths = [...(await historyPaths(folder)), PRACTICE_FILE, PROFILE_FILE];
  return paths.filter((path) => isSavedFile(path) && existsSync(join(folder, path)));
}

/** Where the saves stand whole: a committed restore counts, even before it is in place. */
export function savesIn(folder: string): string {
  const ready = join(folder, READY_FOLDER);
  return existsSync(ready) ? ready : folder;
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
      // The history's folder stays, since it may be a link that the player made.
      const history = join(folder, HISTORY_FOLDER);
      if (!(await stat(history).catch(() => null))?.isDirectory()) await remove(history);
      await mkdir(history, { recursive: true });
      for (const path of [...(await savedFilesIn(folder)), ANALYSIS_FOLDER]) {
        await remove(join(folder, path));
      }
      for (const path of await savedFilesIn(ready)) {
        await replaceFile(join(folder, path), await readFile(join(ready, path)));
      }
      await rename(ready, unpacking);
      await syncFolder(folder);
      await remove(unpacking);
    },
    'Nothing is lost: the restore finishes once that is mended.',
  );
}
