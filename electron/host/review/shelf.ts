/** The graded history, a volume for each of its files, kept up to date with the ledger. */
import { stat } from 'node:fs/promises';
import { join } from 'node:path';
import type { Coach } from '#engine/coach.ts';
import { historyFileNumbers, readHistoryFile, type Gap } from '../saves/history-reader.ts';
import { fileNumberOf, historyFile, LINES_PER_FILE } from '../saves/layout.ts';
import { hashOf } from '../seeds.ts';
import { readCache, writeCache } from './cache.ts';
import { gradeEntry, type Graded } from './grade.ts';
import { tallyPlayers, type Tally } from './tally.ts';

const DETAILS_HELD = 4;
const LINES_PER_REPORT = 100;

/** A save folder, and how many lines of its history are committed. */
export interface Ledger {
  folder: string;
  lines: number;
}

/** In lines of the history. */
export interface Progress {
  done: number;
  total: number;
}

interface Source {
  fileNumber: number;
  /** How many of the file's lines are committed. */
  length: number;
  /** Changes whenever the file does, or `length`. */
  stamp: string;
}

export interface Volume extends Source {
  /** The first and last of each run of sound lines. */
  runs: [number, number][];
  tallies: Tally[];
}

interface Details {
  stamp: string;
  /** A line whose digest is known needs no grading, so a new round costs one round's work. */
  lines: { line: number; digest: string; rows: Graded[] }[];
}

export class Shelf {
  readonly #volumes = new Map<number, Volume>();
  /** The least recently used comes first. */
  readonly #details = new Map<number, Details>();

  constructor(
    private readonly coach: Coach,
    private readonly onProgress: (progress: Progress) => void,
  ) {}

  /** Oldest first. */
  async volumes({ folder, lines }: Ledger): Promise<Volume[]> {
    const numbers = (await historyFileNumbers(folder)).filter((n) => n <= fileNumberOf(lines));
    const sources = await Promise.all(numbers.map((n) => sourceOf({ folder, lines }, n)));
    const recalled = await Promise.all(sources.map((source) => this.#recall(folder, source)));
    const stale = sources.filter((_, index) => !recalled[index]);
    const total = stale.reduce((sum, { length }) => sum + length, 0);
    let done = 0;
    for (const source of stale) {
      const report = (graded: number): void => this.onProgress({ done: done + graded, total });
      await this.#bind(folder, source, await this.#detailsOf(folder, source, report));
      report(source.length);
      done += source.length;
    }
    return numbers.map((fileNumber) => this.#volumes.get(fileNumber) as Volume);
  }

  /** One player's, oldest first. */
  async rows(folder: string, volume: Volume, playerId: string): Promise<Graded[]> {
    const { lines } = await this.#detailsOf(folder, volume);
    return lines.flatMap(({ rows }) => rows.filter((graded) => graded.playerId === playerId));
  }

  async #recall(folder: string, { fileNumber, stamp }: Source): Promise<boolean> {
    if (this.#volumes.get(fileNumber)?.stamp === stamp) return true;
    const volume = await readCache<Volume>(folder, `${fileNumber}.summary`);
    if (volume?.stamp === stamp) this.#volumes.set(fileNumber, volume);
    return volume?.stamp === stamp;
  }

  async #bind(folder: string, source: Source, { lines }: Details): Promise<void> {
    const runs: Volume['runs'] = [];
    for (const { line } of lines) {
      const run = runs.at(-1);
      if (run?.[1] === line - 1) run[1] = line;
      else runs.push([line, line]);
    }
    const volume = { ...source, runs, tallies: tallyPlayers(lines.flatMap(({ rows }) => rows)) };
    this.#volumes.set(source.fileNumber, volume);
    await writeCache(folder, `${source.fileNumber}.summary`, volume);
  }

  async #detailsOf(
    folder: string,
    source: Source,
    report?: (graded: number) => void,
  ): Promise<Details> {
    const { fileNumber, stamp } = source;
    const name = `${fileNumber}.rounds`;
    let details = this.#details.get(fileNumber) ?? (await readCache<Details>(folder, name));
    if (details?.stamp !== stamp) {
      details = { stamp, lines: await this.#grade(folder, source, details?.lines ?? [], report) };
      await writeCache(folder, name, details);
    }
    this.#details.delete(fileNumber);
    this.#details.set(fileNumber, details);
    for (const old of [...this.#details.keys()].slice(0, -DETAILS_HELD)) this.#details.delete(old);
    return details;
  }

  async #grade(
    folder: string,
    { fileNumber, length }: Source,
    earlier: Details['lines'],
    report?: (graded: number) => void,
  ): Promise<Details['lines']> {
    const known = new Map(earlier.map(({ digest, rows }) => [digest, rows]));
    const entries = await readHistoryFile(folder, fileNumber);
    return entries
      .filter(({ line }) => line <= linesBefore(fileNumber) + length)
      .map((entry, index) => {
        const digest = hashOf(JSON.stringify(entry)).slice(0, 16);
        if (index % LINES_PER_REPORT === 0) report?.(index);
        return {
          line: entry.line,
          digest,
          rows: known.get(digest) ?? gradeEntry(this.coach, entry),
        };
      });
  }
}

function linesBefore(fileNumber: number): number {
  return (fileNumber - 1) * LINES_PER_FILE;
}

/** The time of the last change of any kind, which no editor or restore can set back. */
async function sourceOf({ folder, lines }: Ledger, fileNumber: number): Promise<Source> {
  const file = await stat(join(folder, historyFile(fileNumber)), { bigint: true });
  const length = Math.min(lines - linesBefore(fileNumber), LINES_PER_FILE);
  return { fileNumber, length, stamp: [length, file.size, file.mtimeNs, file.ctimeNs].join(' ') };
}

export function gapsIn(volumes: Volume[], lines: number): Gap[] {
  const gaps: Gap[] = [];
  let expected = 1;
  for (const [first, last] of volumes.flatMap(({ runs }) => runs)) {
    if (first > expected) gaps.push({ type: 'gap', from: expected, to: first - 1 });
    expected = last + 1;
  }
  if (expected <= lines) gaps.push({ type: 'gap', from: expected, to: lines });
  return gaps;
}
