import { writeFile } from 'node:fs/promises';
import { basename, dirname, format, parse } from 'node:path';
import { Refusal } from '#shared/refusal.ts';
import { hashOf } from '../seeds.ts';
import {
  causeOf,
  codeOf,
  readFile,
  realpath,
  rename,
  rm,
  stat,
  syncFolder,
  withFile,
} from './disk.ts';
import { MEGABYTE } from './layout.ts';

/** For `.catch`: turns "no such file" into null. */
export function unlessMissing(error: unknown): null {
  if (codeOf(error) === 'ENOENT') return null;
  throw error;
}

export function tooLarge(file: string, limit: number): Refusal {
  return new Refusal(`${file} is larger than the limit of ${limit / MEGABYTE} MB.`, 'storage');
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

/**
 * Either the whole new content is there afterwards, or the old. `beforeCommit` runs once the new is
 * synced under its staged name, and may still call it off. A link and its file's mode are kept.
 */
export async function replaceFile(
  file: string,
  content: string | Buffer | AsyncIterable<string | Buffer>,
  beforeCommit?: (staged: string) => Promise<void>,
): Promise<void> {
  const staged = await stagedPath(file);
  const old = await stat(file).catch(unlessMissing);
  try {
    await withFile(staged, 'w', async (handle) => {
      await writeFile(handle, content);
      // Some disks have no modes.
      if (old) await handle.chmod(old.mode | 0o600).catch(() => undefined);
      await handle.sync();
    });
    await beforeCommit?.(staged);
    await rename(staged, staged.slice(0, -'.tmp'.length));
  } catch (error) {
    await rm(staged, { force: true }).catch(() => undefined);
    throw error;
  }
  await syncFolder(dirname(staged));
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

/** Saves a copy, and gives its name. It is named after its content, so that retries make only one. */
export async function keepAside(path: string, content: Buffer): Promise<string> {
  const aside = asidePath(path, hashOf(content).slice(0, 8));
  await replaceFile(aside, content);
  return basename(aside);
}

/** Runs work on files, and turns a fault into a refusal that begins with `failure`. */
export async function explainingFaults<Value>(
  failure: string,
  work: () => Promise<Value>,
  outlook: string = 'Nothing has changed; mend that and try again.',
): Promise<Value> {
  try {
    return await work();
  } catch (error) {
    if (error instanceof Refusal) throw error;
    throw new Refusal(`${failure}: ${causeOf(error)}. ${outlook}`, 'storage');
  }
}
