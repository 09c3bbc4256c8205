/** Where the save folder is, what it holds, and how large it may grow. */
import { existsSync } from 'node:fs';
import { homedir } from 'node:os';
import { join } from 'node:path';

/** Of every saved file and history line. */
export const FORMAT_VERSION = 3;

/** The format that a parsed file or line says it has, or 0. */
export function versionOf(json: unknown): number {
  const version = (json as { version?: unknown } | null)?.version;
  return Number.isInteger(version) ? (version as number) : 0;
}

export const PROFILE_FILE = 'profile.json';
export const PRACTICE_FILE = 'practice.json';
export const HISTORY_FOLDER = 'history';
export const DAYS_FOLDER = 'days';
/** It holds each saved file again, at the same path. */
export const SPARE_FOLDER = 'spare';
export const LOCK_FILE = 'writer.lock';
/** Not "cache": on a disk that ignores case, that is Chromium's folder. */
export const ANALYSIS_FOLDER = 'analysis';
/** A backup is unpacked and checked in the first. Renaming it to the second commits the restore. */
export const UNPACKING_FOLDER = 'restore-unpacking';
export const READY_FOLDER = 'restore-ready';

export const LINES_PER_FILE = 1000;

export const MEGABYTE = 2 ** 20;
/** In one round, from all its seats. */
export const MOST_ANSWERS = 1000;
export const LARGEST_FILE = 16 * MEGABYTE;
/** Packed or unpacked: some five million rounds. */
export const LARGEST_BACKUP = 4096 * MEGABYTE;

/** Electron's user-data folder for the app, worked out here so that the terminal finds it too. */
export function defaultFolder(): string {
  return join(applicationData(), 'GoldDuke');
}

function applicationData(): string {
  const { platform, env } = process;
  if (platform === 'win32') return env.APPDATA || join(homedir(), 'AppData', 'Roaming');
  if (platform === 'darwin') return join(homedir(), 'Library', 'Application Support');
  return env.XDG_CONFIG_HOME || join(homedir(), '.config');
}

/** Where the saves stand whole: a committed restore counts, even before it is in place. */
export function savesIn(folder: string): string {
  const ready = join(folder, READY_FOLDER);
  return existsSync(ready) ? ready : folder;
}

/** A saved file, and its spare. */
export function copiesOf(folder: string, path: string): [own: string, spare: string] {
  return [join(folder, path), join(folder, SPARE_FOLDER, path)];
}

/** Files are numbered from 1, as are lines. */
export function fileNumberOf(line: number): number {
  return Math.ceil(line / LINES_PER_FILE);
}

/** Relative to the save folder, as are all the paths below. */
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

/** The hands of a day's deal. */
export function dayFile(date: string): string {
  return `${DAYS_FOLDER}/${date}.json`;
}

/** Everyone's answers to the deals of that date's month. */
export function monthFile(date: string): string {
  return `${DAYS_FOLDER}/${date.slice(0, -3)}.json`;
}

export function isMonthFile(path: string): boolean {
  return /^days\/\d{4}-\d\d\.json$/.test(path);
}

/** Whether a backup holds it. */
export function isSavedFile(path: string): boolean {
  return (
    [PROFILE_FILE, PRACTICE_FILE].includes(path) ||
    /^days\/\d{4}(-\d\d){1,2}\.json$/.test(path) ||
    parseHistoryFile(path) !== null ||
    parseKeptFile(path) !== null
  );
}
