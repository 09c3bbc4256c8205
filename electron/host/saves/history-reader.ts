import { readdir } from 'node:fs/promises';
import { join } from 'node:path';
import { Refusal } from '#shared/refusal.ts';
import { parseEntry, type Entry } from './entries.ts';
import { codeOf, explainingFaults, readUpTo, unlessMissing } from './files.ts';
import {
  fileNumberOf,
  HISTORY_FOLDER,
  historyFile,
  LARGEST_HISTORY_FILE,
  parseHistoryFile,
} from './layout.ts';

/** Lines that are missing or damaged, both ends included. */
export interface Gap {
  type: 'gap';
  from: number;
  to: number;
}

export function describeGap({ from, to }: Gap): string {
  const files = [...new Set([from, to].map((line) => historyFile(fileNumberOf(line))))].join(
    ' to ',
  );
  const lines =
    from === to ? `line ${from} (${files}) is` : `lines ${from} to ${to} (${files}) are`;
  return `History ${lines} missing or damaged`;
}

/** In order. */
export async function historyFileNumbers(folder: string): Promise<number[]> {
  const path = join(folder, HISTORY_FOLDER);
  const names = await explainingFaults(`Cannot read ${path}`, () =>
    readdir(path).catch(unlessMissing),
  );
  return (names ?? [])
    .flatMap((name) => parseHistoryFile(`${HISTORY_FOLDER}/${name}`) ?? [])
    .sort((first, second) => first - second);
}

/**
 * Null, which makes a gap, if the file is missing, past the limit or a folder. One that cannot be
 * opened is refused instead, since its lines may be sound.
 */
export function readHistoryBytes(folder: string, fileNumber: number): Promise<Buffer | null> {
  const path = join(folder, historyFile(fileNumber));
  return explainingFaults(`Cannot read ${path}`, () =>
    readUpTo(path, LARGEST_HISTORY_FILE).catch((error: unknown) => {
      if (error instanceof Refusal || codeOf(error) === 'EISDIR') return null;
      throw error;
    }),
  );
}

/** A file's sound lines, in order. Of two with one number, the later replaced the earlier. */
export async function readHistoryFile(folder: string, fileNumber: number): Promise<Entry[]> {
  const text = new TextDecoder().decode((await readHistoryBytes(folder, fileNumber)) ?? undefined);
  const entries = new Map<number, Entry>();
  for (const line of text.split(/[\r\n]+/)) {
    const entry = parseEntry(line);
    if (entry && fileNumberOf(entry.line) === fileNumber) entries.set(entry.line, entry);
  }
  return [...entries.values()].sort((first, second) => first.line - second.line);
}

/**
 * The first `lines` lines, with a gap in place of any that are lost. It holds one file at a time.
 * `Infinity` reads all that there is, for when the profile cannot say how much is committed.
 */
export async function* readHistory(folder: string, lines: number): AsyncGenerator<Entry | Gap> {
  let expected = 1;
  for (const fileNumber of await historyFileNumbers(folder)) {
    if (fileNumber > fileNumberOf(lines)) break;
    for (const entry of await readHistoryFile(folder, fileNumber)) {
      if (entry.line > lines) break;
      if (entry.line > expected) yield { type: 'gap', from: expected, to: entry.line - 1 };
      expected = entry.line + 1;
      yield entry;
    }
  }
  if (expected <= lines && lines !== Infinity) yield { type: 'gap', from: expected, to: lines };
}
