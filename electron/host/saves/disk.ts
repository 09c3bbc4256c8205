/** The file system, as the saves use it: each call waits for a file that another program holds. */
import * as fs from 'node:fs/promises';
import { basename, dirname, format, parse } from 'node:path';
import { setTimeout as delay } from 'node:timers/promises';
import { Refusal, whyOf } from '#shared/refusal.ts';
import type { Message } from '#shared/words/message.ts';
import { msg, sentences } from '#shared/words/say.ts';
import { hashOf } from '../seeds.ts';
import { LARGEST_FILE, MEGABYTE } from './layout.ts';

/** Long enough for a virus scanner to let go, and too short to feel like a hang. */
const PATIENCE_MS = 2000;
const PAUSE_MS = 50;
/** Windows has all of these for a file that is in use, or a folder that holds one. */
const BUSY = new Set(['EBUSY', 'EPERM', 'EACCES', 'ENOTEMPTY']);

export function codeOf(error: unknown): string | undefined {
  return (error as NodeJS.ErrnoException | undefined)?.code;
}

const CAUSES: Record<string, Message> = {
  ENOSPC: msg('saves.cause.diskFull'),
  EDQUOT: msg('saves.cause.diskFull'),
  EFBIG: msg('saves.cause.tooLarge'),
  EROFS: msg('saves.cause.readOnly'),
  EACCES: msg('saves.cause.denied'),
  EPERM: msg('saves.cause.readOnlyOrHeld'),
  EBUSY: msg('saves.cause.held'),
  ENOTDIR: msg('saves.cause.notAFolder'),
  EISDIR: msg('saves.cause.notAFile'),
};

export function causeOf(error: unknown): Message {
  return CAUSES[codeOf(error) ?? ''] ?? whyOf(error);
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

/** For `.catch`: turns "no such file" into null. */
export function unlessMissing(error: unknown): null {
  if (codeOf(error) === 'ENOENT') return null;
  throw error;
}

export function tooLarge(file: string, limit: number): Refusal {
  return new Refusal(msg('saves.tooLarge', { file, limit: limit / MEGABYTE }), 'storage');
}

/** Null if there is no such file. */
export async function readUpTo(file: string, limit: number): Promise<Buffer | null> {
  const stats = await stat(file).catch(unlessMissing);
  if (stats && stats.size > limit) throw tooLarge(file, limit);
  // A device has no size, and may have no end.
  return stats?.isCharacterDevice() ? Buffer.alloc(0) : stats && readFile(file);
}

/** One fixed name, so that a killed process's leftover is overwritten and none pile up. */
export async function stagedPath(file: string): Promise<string> {
  return `${await realpath(file).catch(() => file)}.tmp`;
}

/** Null for a file that is missing, past the limit or a folder. One that may not be read is refused. */
export function readIfUsable(file: string): Promise<Buffer | null> {
  return explainingFaults(msg('saves.cannotRead', { file }), () =>
    readUpTo(file, LARGEST_FILE).catch((error: unknown) => {
      if (error instanceof Refusal || codeOf(error) === 'EISDIR') return null;
      throw error;
    }),
  );
}

type Content = string | Buffer | AsyncIterable<string | Buffer>;

/** Syncs the content under the file's staged name, and gives the way to put it in place. */
export async function stage(file: string, content: Content): Promise<() => Promise<void>> {
  const staged = await stagedPath(file);
  const old = await stat(file).catch(unlessMissing);
  await withFile(staged, 'w', async (handle) => {
    await fs.writeFile(handle, content);
    // Some disks have no modes.
    if (old) await handle.chmod(old.mode | 0o600).catch(() => undefined);
    await handle.sync();
  });
  return async () => {
    await rename(staged, staged.slice(0, -'.tmp'.length));
    await syncFolder(dirname(staged));
  };
}

/** Its own failure must not hide the one that it clears up after. */
export async function unstage(file: string): Promise<void> {
  await rm(await stagedPath(file), { force: true }).catch(() => undefined);
}

/**
 * Either the whole new content is there afterwards, or the old. `check` is given the staged file, and
 * may still call it off. A link and its file's mode are kept.
 */
export async function replaceFile(
  file: string,
  content: Content,
  check?: (staged: string) => Promise<void>,
): Promise<void> {
  try {
    const commit = await stage(file, content);
    await check?.(await stagedPath(file));
    await commit();
  } catch (error) {
    await unstage(file);
    throw error;
  }
}

/** A file that cannot be used is never overwritten: it stays beside its old place, renamed. */
export function asidePath(path: string, tag: string): string {
  const { dir, name, ext } = parse(path);
  return format({ dir, name: `${name}.kept-${tag}`, ext });
}

/** For a file's name: "2026-12-25-14-03-59-120". */
export function timeTag(): string {
  return new Date().toISOString().replace(/\D/g, '-').slice(0, -1);
}

/**
 * Makes way for a sound file, and gives the name under which the old one is kept, if there was one.
 * A copy is named after its content, so that retries make only one.
 */
export async function keepAside(path: string): Promise<string | null> {
  if (!(await stat(path).catch(unlessMissing))) return null;
  const content = await readIfUsable(path);
  const aside = asidePath(path, content ? hashOf(content).slice(0, 8) : timeTag());
  await (content ? replaceFile(aside, content) : rename(path, aside));
  return basename(aside);
}

/** Runs work on files, and turns a fault into a refusal that begins with `failure`. */
export async function explainingFaults<Value>(
  failure: Message,
  work: () => Promise<Value>,
  outlook: Message = msg('saves.nothingChanged'),
): Promise<Value> {
  try {
    return await work();
  } catch (error) {
    if (error instanceof Refusal) throw error;
    const fault = msg('saves.fault', { failure, cause: causeOf(error) });
    throw new Refusal(sentences(fault, outlook), 'storage');
  }
}
