import { mkdir, open, truncate } from 'node:fs/promises';
import { join } from 'node:path';
import { parseEntry, type Entry } from './entries.ts';
import { keepAside, moveAside, unlessMissing } from './files.ts';
import { historyFileNumbers, readHistoryBytes } from './history-reader.ts';
import { fileNumberOf, HISTORY_FOLDER, historyFile } from './layout.ts';

const NEWLINE = 0x0a;

/** Writes an entry after the committed lines, over any that were never committed, and syncs it. */
export async function appendEntry(folder: string, entry: Entry): Promise<void> {
  await mkdir(join(folder, HISTORY_FOLDER), { recursive: true });
  const kept = await cutAfter(folder, entry.line - 1);
  const separator = kept.length > 0 && kept.at(-1) !== NEWLINE ? '\n' : '';
  const file = await open(join(folder, historyFile(fileNumberOf(entry.line))), 'a');
  try {
    await file.appendFile(`${separator}${JSON.stringify(entry)}\n`);
    await file.sync();
  } finally {
    await file.close();
  }
}

/** Drops what follows the `committed` lines in the file where the next one goes. Gives the rest. */
export async function cutAfter(folder: string, committed: number): Promise<Buffer> {
  const fileNumber = fileNumberOf(committed + 1);
  const path = join(folder, historyFile(fileNumber));
  const bytes = await readHistoryBytes(folder, fileNumber);
  if (!bytes) {
    await moveAside(path).catch(unlessMissing);
    return Buffer.alloc(0);
  }
  const end = fileNumberOf(committed) === fileNumber ? endOfCommitted(bytes, committed) : 0;
  if (end < bytes.length) {
    // A kill leaves one line at most. More means an older profile was put back: lose nothing.
    if (bytes.subarray(end, -1).includes(NEWLINE)) await keepAside(path, bytes);
    await truncate(path, end);
  }
  return bytes.subarray(0, end);
}

/**
 * Found by line numbers, since an editor may have changed the line ends or the order. If the last
 * committed line is damaged, all is kept: the reader steps over the damage.
 */
function endOfCommitted(bytes: Buffer, committed: number): number {
  let furthest = 0;
  for (let end = bytes.length; end > 1;) {
    const start = bytes.lastIndexOf(NEWLINE, end - 2) + 1;
    const line = parseEntry(new TextDecoder().decode(bytes.subarray(start, end)))?.line ?? Infinity;
    if (line <= committed) furthest ||= end;
    if (line === committed) return furthest;
    end = start;
  }
  return bytes.length;
}

/** Whole files past the committed lines must not be mistaken for history by a later recovery. */
export async function moveAsideLaterFiles(folder: string, committed: number): Promise<void> {
  for (const fileNumber of await historyFileNumbers(folder)) {
    if (fileNumber > fileNumberOf(committed + 1))
      await moveAside(join(folder, historyFile(fileNumber)));
  }
}
