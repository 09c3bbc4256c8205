import { existsSync } from 'node:fs';
import { cp, rename, rm } from 'node:fs/promises';
import { join } from 'node:path';
import { explainingFaults } from './files.ts';
import { ANALYSIS_FOLDER, HISTORY_FOLDER, PRACTICE_FILE, PROFILE_FILE } from './layout.ts';

/** What a backup holds. */
export const SAVED_ITEMS = [PROFILE_FILE, PRACTICE_FILE, HISTORY_FOLDER];

/** A backup is unpacked and checked in the first. Renaming it to the second commits the restore. */
export const UNPACKING_FOLDER = 'restore-unpacking';
export const READY_FOLDER = 'restore-ready';

export function remove(path: string): Promise<void> {
  return rm(path, { recursive: true, force: true });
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
      for (const item of [...SAVED_ITEMS, ANALYSIS_FOLDER]) await remove(join(folder, item));
      await cp(ready, folder, { recursive: true });
      await rename(ready, unpacking);
      await remove(unpacking);
    },
    'Nothing is lost: the restore finishes once that is mended.',
  );
}
