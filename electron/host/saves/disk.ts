/** The file system, as the saves use it: each call waits for a file that another program holds. */
import * as fs from 'node:fs/promises';
import { setTimeout as delay } from 'node:timers/promises';
import { messageOf } from '#shared/refusal.ts';

/** Long enough for a virus scanner to let go, and too short to feel like a hang. */
const PATIENCE_MS = 2000;
const PAUSE_MS = 50;
/** Windows has all of these for a file that is in use, or a folder that holds one. */
const BUSY = new Set(['EBUSY', 'EPERM', 'EACCES', 'ENOTEMPTY']);

export function codeOf(error: unknown): string | undefined {
  return (error as NodeJS.ErrnoException | undefined)?.code;
}

const CAUSES: Record<string, string> = {
  ENOSPC: 'the disk is full',
  EDQUOT: 'the disk is full',
  EFBIG: 'the file is larger than the system allows',
  EROFS: 'it is read-only',
  EACCES: 'it is read-only, or permission is denied',
  EPERM: 'it is read-only, or another program is holding a file',
  EBUSY: 'another program is holding a file',
  ENOTDIR: 'there is a file where a folder should be',
  EISDIR: 'there is a folder where a file should be',
};

export function causeOf(error: unknown): string {
  return CAUSES[codeOf(error) ?? ''] ?? messageOf(error);
}

/** The work must be safe to repeat. */
export async function patiently<Value>(work: () => Value | Promise<Value>): Promise<Value> {
  let until: number | undefined;
  for (;;) {
    try {
      return await work();
    } catch (error) {
      until ??= performance.now() + PATIENCE_MS;
      if (performance.now() > until || !BUSY.has(codeOf(error) ?? '')) throw error;
    }
    await delay(PAUSE_MS);
  }
}

function patient<Call extends (...args: never[]) => Promise<unknown>>(call: Call): Call {
  return ((...args) => patiently(() => call(...args))) as Call;
}

export const mkdir = patient(fs.mkdir);
export const open = patient(fs.open);
export const readdir = patient(fs.readdir);
export const readFile = patient(fs.readFile);
export const realpath = patient(fs.realpath);
export const rename = patient(fs.rename);
export const rm = patient(fs.rm);
export const stat = patient(fs.stat);
export const truncate = patient(fs.truncate);
export const utimes = patient(fs.utimes);

/** A file or a whole folder, if it is there. */
export function remove(path: string): Promise<void> {
  return rm(path, { recursive: true, force: true });
}

export async function withFile(
  path: string,
  flags: string,
  work: (file: fs.FileHandle) => Promise<void>,
): Promise<void> {
  const file = await open(path, flags);
  await work(file).finally(() => file.close());
}

/** Makes a rename last through a power cut. Windows and some network drives cannot sync a folder. */
export async function syncFolder(path: string): Promise<void> {
  if (process.platform === 'win32') return;
  await withFile(path, 'r', (folder) => folder.sync()).catch(() => undefined);
}
