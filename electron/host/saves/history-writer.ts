import { dirname, join } from 'node:path';
import { mkdir, rm, syncFolder, truncate, withFile } from './disk.ts';
import type { Entry } from './entries.ts';
import { readUpTo, stagedPath } from './files.ts';
import { numberedLines, readHistoryBytes } from './history-reader.ts';
import { fileNumberOf, historyFile, LARGEST_PROFILE, PROFILE_FILE } from './layout.ts';
import { parseProfile } from './profile-parser.ts';

const NEWLINE = 0x0a;

/** Writes an entry at the end of its file, and syncs it. Gives a way to take it out again. */
export async function appendEntry(folder: string, entry: Entry): Promise<() => Promise<void>> {
  const path = join(folder, historyFile(fileNumberOf(entry.line)));
  await mkdir(dirname(path), { recursive: true });
  let size = 0;
  await withFile(path, 'a+', async (file) => {
    ({ size } = await file.stat());
    const last = Buffer.of(NEWLINE);
    if (size > 0) await file.read(last, 0, 1, size - 1);
    try {
      await file.appendFile(`${last[0] === NEWLINE ? '' : '\n'}${JSON.stringify(entry)}\n`);
      await file.sync();
    } catch (error) {
      await truncate(path, size).catch(() => undefined);
      throw error;
    }
  });
  if (size === 0) await syncFolder(dirname(path));
  return () => truncate(path, size);
}

/**
 * A line is written only once its profile is staged, and committing that renames it. So a staged
 * profile that counts the next line proves that the line was never committed.
 */
export async function isSaveUnfinished(folder: string, committed: number): Promise<boolean> {
  try {
    const bytes = await readUpTo(await stagedPath(join(folder, PROFILE_FILE)), LARGEST_PROFILE);
    const staged = bytes && parseProfile(bytes);
    return !!staged && 'profile' in staged && staged.profile.history.lines === committed + 1;
  } catch {
    return false;
  }
}

/** Clears away a killed save. This is the only way that a line is ever dropped. */
export async function dropUnfinishedSave(folder: string, committed: number): Promise<void> {
  if (!(await isSaveUnfinished(folder, committed))) return;
  const fileNumber = fileNumberOf(committed + 1);
  const text = (await readHistoryBytes(folder, fileNumber))?.toString('latin1') ?? '';
  const start = text.lastIndexOf('\n', text.length - 2) + 1;
  const [last] = numberedLines(text.slice(start));
  if (text && (last ? last.line === committed + 1 : !text.endsWith('\n'))) {
    await truncate(join(folder, historyFile(fileNumber)), start);
  }
  await rm(await stagedPath(join(folder, PROFILE_FILE)));
}
