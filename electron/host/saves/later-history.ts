/**
 * History past the lines that the profile counts: an older profile was put back, or a synced folder
 * delivered the history first. It stays where it is until its place is needed, and is then set aside.
 */
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { hashOf } from '../seeds.ts';
import { remove, rename } from './disk.ts';
import { asidePath, replaceFile, timeTag } from './files.ts';
import { savesIn } from './finish-restore.ts';
import { historyFileNumbers, numberedLines, readHistoryBytes } from './history-reader.ts';
import { isSaveUnfinished } from './history-writer.ts';
import { fileNumberOf, historyFile, PROFILE_FILE } from './layout.ts';
import { refuseNewerFormat } from './profile-parser.ts';
import { readSnapshot } from './profile-reader.ts';

export const LATER_HISTORY =
  `The history goes on past what ${PROFILE_FILE} counts. If a newer ${PROFILE_FILE} is on its way ` +
  'from another computer, wait for it: playing on sets the later lines aside.';

export interface LaterFile {
  fileNumber: number;
  /** Null if it is past the limit, or a folder. */
  bytes: Buffer | null;
  /** Its text in Latin-1, which keeps every byte, without the later lines. */
  rest: string;
}

/** The files that hold later lines, or stand where those go. Throws for a newer version's line. */
export async function laterFiles(folder: string, committed: number): Promise<LaterFile[]> {
  const files: LaterFile[] = [];
  for (const fileNumber of await historyFileNumbers(folder)) {
    if (fileNumber < fileNumberOf(committed + 1)) continue;
    const bytes = await readHistoryBytes(folder, fileNumber);
    const text = bytes?.toString('latin1') ?? '';
    const later = numberedLines(text).filter(({ line }) => line > committed);
    if (bytes && later.length === 0) continue;
    let [rest, from] = ['', 0];
    for (const { text: line, start, end } of later) {
      refuseNewerFormat({ version: Number(/"version"\s*:\s*(\d+)/.exec(line)?.[1]) });
      rest += text.slice(from, start);
      from = end + (text.startsWith('\r\n', end) ? 2 : 1);
    }
    files.push({ fileNumber, bytes, rest: rest + text.slice(from) });
  }
  return files;
}

/** For a reader, who has no lock: a save that is under way does not count. */
export async function hasLaterHistory(folder: string, lines: number): Promise<boolean> {
  const counted = async (): Promise<number> => (await readSnapshot(folder)).profile.history.lines;
  const isLater = (await laterFiles(savesIn(folder), lines)).some(({ bytes }) => bytes);
  return isLater && !(await isSaveUnfinished(folder, lines)) && (await counted()) === lines;
}

/** Keeps each file whole, under one tag. `announce` is told before any line leaves the history. */
export async function setAside(
  folder: string,
  files: LaterFile[],
  announce: (sentence: string) => Promise<void>,
): Promise<void> {
  // Named after the content where there is any, so that retries make only one copy.
  const tag = hashOf(files.map(({ bytes }) => (bytes ? hashOf(bytes) : timeTag())).join()).slice(
    0,
    8,
  );
  const kept = ({ fileNumber }: LaterFile): string =>
    historyFile(fileNumber).replace('.jsonl', `.kept-${tag}.jsonl`);
  const more = files.length > 1 ? ` and the ${files.length - 1} after it` : '';
  await announce(
    `History that ${PROFILE_FILE} does not count is kept as ${kept(files[0] as LaterFile)}${more}. ` +
      `It is taken back if its own ${PROFILE_FILE} returns.`,
  );
  for (const { fileNumber, bytes, rest } of files) {
    const path = join(folder, historyFile(fileNumber));
    const aside = asidePath(path, tag);
    if (bytes && rest) {
      await replaceFile(aside, bytes);
      await replaceFile(path, Buffer.from(rest, 'latin1'));
    } else if (existsSync(aside)) await remove(path);
    else await rename(path, aside);
  }
}
