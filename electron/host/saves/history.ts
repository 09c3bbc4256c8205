/** The history's files. A line is read from whichever copy of its file has it sound. */
import { dirname, join } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import type { Message } from '#shared/words/message.ts';
import { msg } from '#shared/words/say.ts';
import { recordOf, replay } from '../replay.ts';
import { hashOf } from '../seeds.ts';
import { copyToSpare, isSealed, pathsIn } from './copies.ts';
import { refuseNewerFormat, replacedBySpare, writeCopies, type Json } from './copies.ts';
import { keepAside, mkdir, readFile, readIfUsable, stagedPath, syncFolder } from './disk.ts';
import { truncate, unstage, withFile } from './disk.ts';
import { formatEntry, parseEntry, type Entry } from './entries.ts';
import { copiesOf, fileNumberOf, HISTORY_FOLDER, historyFile, MEGABYTE } from './layout.ts';
import { parseHistoryFile, PROFILE_FILE } from './layout.ts';

/** No sound line is shorter, and leaving out the rest gets through a file of junk quickly. */
const LONG_LINES = /^[^\r\n]{64,}/gm;
const LINE_NUMBER = /"line"\s*:\s*(\d+)/;
/** In one file. Parsing a line only to reject it is slow, so the search gives up past this. */
const MOST_DAMAGE = MEGABYTE;
const NEWLINE = 0x0a;

/** Lines that are missing or damaged in both copies, both ends included. */
export interface Gap {
  type: 'gap';
  from: number;
  to: number;
}

export type HistoryItem = Entry | Gap;

export function describeGap({ from, to }: Gap): Message {
  const [file, lastFile] = [historyFile(fileNumberOf(from)), historyFile(fileNumberOf(to))];
  if (from === to) return msg('saves.gap.line', { from, file });
  if (file === lastFile) return msg('saves.gap.lines', { from, to, file });
  return msg('saves.gap.files', { from, to, file, lastFile });
}

/** In order. */
export async function historyFileNumbers(folder: string): Promise<number[]> {
  return (await pathsIn(folder, HISTORY_FOLDER)).flatMap((path) => parseHistoryFile(path) ?? []);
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

/** The format that a line claims, however little else of it can be read. */
export function formatOf(line: string): number {
  return Number(/"version"\s*:\s*(\d+)/.exec(line)?.[1]);
}

interface SoundLine {
  text: string;
  entry: Entry;
}

type SoundLines = Map<number, SoundLine>;

/** Of two with one number, the later replaced the earlier. */
function soundLines(bytes: Buffer | null, fileNumber: number): SoundLines {
  const lines: SoundLines = new Map();
  const numbered = numberedLines(new TextDecoder().decode(bytes ?? undefined));
  let damage = 0;
  for (const { text, line } of numbered.reverse()) {
    if (lines.has(line) || fileNumberOf(line) !== fileNumber) continue;
    if (damage + text.length > MOST_DAMAGE) continue;
    const entry = parseEntry(text);
    if (entry?.line === line) lines.set(line, { text, entry });
    else damage += text.length;
  }
  return lines;
}

function inOrder(lines: SoundLines): SoundLine[] {
  return [...lines.values()].sort((first, second) => first.entry.line - second.entry.line);
}

export function entriesIn(bytes: Buffer | null, fileNumber: number): Entry[] {
  return inOrder(soundLines(bytes, fileNumber)).map(({ entry }) => entry);
}

interface Merged {
  lines: SoundLines;
  /** Those that the file itself lacks, or has in a changed form. */
  fromSpare: number[];
  /** The spare tells a line otherwise, and no checksum says which is right. */
  isDisputed: boolean;
}

const SEALED = 2;

/** Older formats gave a line no checksum, but a round's can be held to its own seed. */
function trustIn({ text, entry }: SoundLine): number {
  if (isSealed(JSON.parse(text) as Json)) return SEALED;
  if (entry.type !== 'round' || hashOf(entry.seed) !== entry.seedHash) return 0;
  try {
    const { cards, results } = entry;
    return Number(isDeepStrictEqual(recordOf(replay(entry).progress), { cards, results }));
  } catch {
    return 0;
  }
}

async function mergeCopies(folder: string, fileNumber: number): Promise<Merged> {
  const [own = null, spare = null] = await Promise.all(
    copiesOf(folder, historyFile(fileNumber)).map(readIfUsable),
  );
  const merged: Merged = { lines: soundLines(own, fileNumber), fromSpare: [], isDisputed: false };
  if (!spare || own?.equals(spare)) return merged;
  for (const [line, copy] of soundLines(spare, fileNumber)) {
    const first = merged.lines.get(line);
    if (first?.text === copy.text) continue;
    if (first && trustIn(first) >= trustIn(copy)) merged.isDisputed ||= trustIn(first) < SEALED;
    else {
      merged.lines.set(line, copy);
      merged.fromSpare.push(line);
    }
  }
  return merged;
}

export async function readHistoryFile(folder: string, fileNumber: number): Promise<Entry[]> {
  return inOrder((await mergeCopies(folder, fileNumber)).lines).map(({ entry }) => entry);
}

function damageAt(file: string, lines: number[]): Message {
  const [from, to] = [Math.min(...lines), Math.max(...lines)];
  return from === to
    ? msg('saves.damage.line', { file, from })
    : msg('saves.damage.lines', { file, from, to });
}

/**
 * The first `lines` lines, with a gap in place of any that are lost. It holds one file at a time.
 * `Infinity` reads all that there is, for when the profile cannot say how much is committed.
 */
export async function* readHistory(
  folder: string,
  lines: number,
  onSpare?: (damage: Message) => void,
): AsyncGenerator<HistoryItem> {
  let expected = 1;
  for (const fileNumber of await historyFileNumbers(folder)) {
    if (fileNumber > fileNumberOf(lines)) break;
    const merged = await mergeCopies(folder, fileNumber);
    const fromSpare = merged.fromSpare.filter((line) => line <= lines);
    if (fromSpare.length > 0) onSpare?.(damageAt(historyFile(fileNumber), fromSpare));
    for (const { entry } of inOrder(merged.lines)) {
      if (entry.line > lines) break;
      if (entry.line > expected) yield { type: 'gap', from: expected, to: entry.line - 1 };
      expected = entry.line + 1;
      yield entry;
    }
  }
  if (expected <= lines && lines !== Infinity) yield { type: 'gap', from: expected, to: lines };
}

/** As text, sound or not. Null if there is no history, and empty if its last file cannot be read. */
export async function lastLineIn(folder: string): Promise<string | null> {
  const last = (await historyFileNumbers(folder)).at(-1);
  if (last === undefined) return null;
  const [own, spare] = copiesOf(folder, historyFile(last));
  const bytes = (await readIfUsable(own)) ?? (await readIfUsable(spare));
  const text = bytes?.toString().trim() ?? '';
  if (bytes && !text) return null;
  return text.slice(Math.max(text.lastIndexOf('\n'), text.lastIndexOf('\r')) + 1);
}

/** Throws for a newer version's line, which would otherwise pass for damage and be written over. */
export async function endsInDamage(folder: string): Promise<boolean> {
  const line = await lastLineIn(folder);
  if (line === null) return false;
  refuseNewerFormat({ version: formatOf(line) });
  return parseEntry(line) === null;
}

/** Makes the copies equal, and gives what a person should hear of it. */
export async function mendHistoryFile(folder: string, fileNumber: number): Promise<Message | null> {
  const path = historyFile(fileNumber);
  const { lines, fromSpare, isDisputed } = await mergeCopies(folder, fileNumber);
  if (isDisputed) await keepAside(copiesOf(folder, path)[1]);
  if (fromSpare.length === 0) return copyToSpare(folder, path).then(() => null);
  const news = await replacedBySpare(folder, path, damageAt(path, fromSpare));
  const text = inOrder(lines).map(({ text }) => `${text}\n`);
  await writeCopies(folder, path, Buffer.from(text.join('')));
  return news;
}

/** Writes an entry at the end of both copies, and syncs them. Gives a way to take it out again. */
export async function appendEntry(folder: string, entry: Entry): Promise<() => Promise<void>> {
  const text = `${formatEntry(entry)}\n`;
  const sizes = new Map<string, number>();
  // Its own failure must not hide the first. The line is then set aside by the next save.
  const undo = async (): Promise<void> => {
    for (const [path, size] of sizes) await truncate(path, size).catch(() => undefined);
  };
  try {
    for (const path of copiesOf(folder, historyFile(fileNumberOf(entry.line)))) {
      await mkdir(dirname(path), { recursive: true });
      await withFile(path, 'a+', async (file) => {
        const { size } = await file.stat();
        sizes.set(path, size);
        const last = Buffer.of(NEWLINE);
        if (size > 0) await file.read(last, 0, 1, size - 1);
        await file.appendFile(last[0] === NEWLINE ? text : `\n${text}`);
        await file.sync();
      });
      if (sizes.get(path) === 0) await syncFolder(dirname(path));
    }
  } catch (error) {
    await undo();
    throw error;
  }
  return undo;
}

/**
 * A line is written only once its profile is staged, and committing that renames it. So a staged
 * profile that counts the next line proves that the line was never committed.
 */
export async function isSaveUnfinished(folder: string, committed: number): Promise<boolean> {
  const staged = await stagedPath(join(folder, PROFILE_FILE));
  try {
    const { history } = JSON.parse(await readFile(staged, 'utf8')) as {
      history: { lines: number };
    };
    return history.lines === committed + 1;
  } catch {
    return false;
  }
}

/** Clears away a killed save. This is the only way that a line is ever dropped. */
export async function dropUnfinishedSave(folder: string, committed: number): Promise<void> {
  if (!(await isSaveUnfinished(folder, committed))) return;
  for (const path of copiesOf(folder, historyFile(fileNumberOf(committed + 1)))) {
    const text = (await readIfUsable(path))?.toString('latin1') ?? '';
    const start = text.lastIndexOf('\n', text.length - 2) + 1;
    const [last] = numberedLines(text.slice(start));
    if (text && (last ? last.line === committed + 1 : !text.endsWith('\n'))) {
      await truncate(path, start);
    }
  }
  await Promise.all(copiesOf(folder, PROFILE_FILE).map(unstage));
}
