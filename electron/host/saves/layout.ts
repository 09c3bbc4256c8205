/** What the save folder holds, and how large it may grow. */

/** Of `profile.json` and of each history line. */
export const FORMAT_VERSION = 2;

/** The format that a parsed file or line says it has, or 0. */
export function versionOf(json: unknown): number {
  const version = (json as { version?: unknown } | null)?.version;
  return Number.isInteger(version) ? (version as number) : 0;
}

export const PROFILE_FILE = 'profile.json';
export const PRACTICE_FILE = 'practice.json';
export const LOCK_FILE = 'writer.lock';
export const HISTORY_FOLDER = 'history';
/** Not "cache": on a disk that ignores case, that is Chromium's folder. */
export const ANALYSIS_FOLDER = 'analysis';

export const LINES_PER_FILE = 1000;

export const MEGABYTE = 2 ** 20;
export const MOST_PLAYERS = 1000;
/** In one round, from all its seats. */
export const MOST_ANSWERS = 1000;
export const LARGEST_PROFILE = 4 * MEGABYTE;
export const LARGEST_HISTORY_FILE = 16 * MEGABYTE;
/** Packed or unpacked: some five million rounds. */
export const LARGEST_BACKUP = 4096 * MEGABYTE;

/** Files are numbered from 1, as are lines. */
export function fileNumberOf(line: number): number {
  return Math.ceil(line / LINES_PER_FILE);
}

/** Relative to the save folder. */
export function historyFile(fileNumber: number): string {
  return `${HISTORY_FOLDER}/${String(fileNumber).padStart(6, '0')}.jsonl`;
}

/** Null for a path that is not a history file's. */
export function parseHistoryFile(path: string): number | null {
  const digits = /^history\/(\d{6})\.jsonl$/.exec(path)?.[1];
  return digits === undefined ? null : Number(digits);
}

/** A history file that was set aside. Those that were set aside together have one tag. */
export interface KeptFile {
  path: string;
  fileNumber: number;
  tag: string;
}

export function parseKeptFile(path: string): KeptFile | null {
  const [, digits, tag] = /^history\/(\d{6})\.kept-([\w-]+)\.jsonl$/.exec(path) ?? [];
  return tag === undefined ? null : { path, fileNumber: Number(digits), tag };
}

/** Whether a backup holds it. */
export function isSavedFile(path: string): boolean {
  const isHistory = parseHistoryFile(path) !== null || parseKeptFile(path) !== null;
  return isHistory || path === PROFILE_FILE || path === PRACTICE_FILE;
}
