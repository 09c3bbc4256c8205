import { join } from 'node:path';
import { Refusal } from '#shared/refusal.ts';
import { codeOf, readdir } from './disk.ts';
import { parseEntry, type Entry } from './entries.ts';
import { explainingFaults, readUpTo, unlessMissing } from './files.ts';
import {
  fileNumberOf,
  HISTORY_FOLDER,
  historyFile,
  LARGEST_HISTORY_FILE,
  MEGABYTE,
  parseHistoryFile,
} from './layout.ts';

/** No sound line is shorter, and leaving out the rest gets through a file of junk quickly. */
const LONG_LINES = /^[^\r\n]{64,}/gm;
const LINE_NUMBER = /"line"\s*:\s*(\d+)/;
/** In one file. Parsing a line only to reject it is slow, so the search gives up past this. */
const MOST_DAMAGE = MEGABYTE;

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

/** All that the history's folder holds, relative to the save folder. */
export async function historyPaths(folder: string): Promise<string[]> {
  const path = join(folder, HISTORY_FOLDER);
  const names = await explainingFaults(`Cannot read ${path}`, () =>
    readdir(path).catch(unlessMissing),
  );
  return (names ?? []).map((name) => `${HISTORY_FOLDER}/${name}`).sort();
}

/** In order. */
export async function historyFileNumbers(folder: string): Promise<number[]> {
  return (await historyPaths(folder)).flatMap((path) => parseHistoryFile(path) ?? []);
}

/**
 * Null, which makes a gap, if the file is missing, past the limit or a folder. One that cannot be
 * opened is refused instead, since its lines may be sound.
 */
export function readHistoryBytes(folder: string, file: number | string): Promise<Buffer | null> {
  const path = join(folder, typeof file === 'number' ? historyFile(file) : file);
  return explainingFaults(`Cannot read ${path}`, () =>
    readUpTo(path, LARGEST_HISTORY_FILE).catch((error: unknown) => {
      if (error instanceof Refusal || codeOf(error) === 'EISDIR') return null;
      throw error;
    }),
  );
}

/** The lines that claim a number, sound or not. `start` and `end` are places in the text. */
export function numberedLines(
  text: string,
): { text: string; line: number; start: number; end: number }[] {
  return [...text.matchAll(LONG_LINES)].flatMap(({ 0: text, index: start }) => {
    const line = Number(LINE_NUMBER.exec(text)?.[1]);
    return line ? [{ text, line, start, end: start + text.length }] : [];
  });
}

export async function readHistoryFile(folder: string, fileNumber: number): Promise<Entry[]> {
  return entriesIn(await readHistoryBytes(folder, fileNumber), fileNumber);
}

/** A file's sound lines, in order. Of two with one number, the later replaced the earlier. */
export function entriesIn(bytes: Buffer | null, fileNumber: number): Entry[] {
  const entries = new Map<number, Entry>();
  let damage = 0;
  for (const { text, line } of numberedLines(
    new TextDecoder().decode(bytes ?? undefined),
  ).reverse()) {
    if (entries.has(line) || fileNumberOf(line) !== fileNumber) continue;
    if (damage + text.length > MOST_DAMAGE) continue;
    const entry = parseEntry(text);
    if (entry?.line === line) entries.set(line, entry);
    else damage += text.length;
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
