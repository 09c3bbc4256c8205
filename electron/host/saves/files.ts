import { readFile, rename, rm, stat, writeFile } from 'node:fs/promises';
import { basename, format, parse } from 'node:path';
import { Readable } from 'node:stream';
import * as atomically from 'atomically';
import { messageOf, Refusal } from '#shared/refusal.ts';
import { hashOf } from '../seeds.ts';
import { MEGABYTE } from './layout.ts';

/** Long enough for a virus scanner to let go, and short enough not to feel like a hang. */
const RETRY_MS = 2000;

export function codeOf(error: unknown): string | undefined {
  return (error as NodeJS.ErrnoException | undefined)?.code;
}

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
  return stats && readFile(file);
}

/** Either the whole new content is there afterwards, or the old. */
export async function replaceFile(file: string, content: string | Buffer): Promise<void> {
  // A stream, because `atomically` takes a short write of a string on a full disk for success.
  await atomically.writeFile(file, Readable.from(content), {
    timeout: RETRY_MS,
    // One fixed name, so that a killed process's leftover is overwritten and none pile up.
    tmpCreate: (path) => `${path}.tmp`,
  });
}

/** As `replaceFile`, for content that is too large to hold and whose source may fail part-way. */
export async function streamToFile(
  file: string,
  source: AsyncIterable<string | Buffer>,
): Promise<void> {
  const partial = `${file}.tmp`;
  try {
    await writeFile(partial, source, { flush: true });
    await rename(partial, file);
  } finally {
    await rm(partial, { force: true });
  }
}

/** A file that cannot be used is never overwritten: it stays beside its old place, renamed. */
function asidePath(path: string, tag: string): string {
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

export async function moveAside(path: string): Promise<void> {
  await rename(path, asidePath(path, timeTag()));
}

const CAUSES: Record<string, string> = {
  ENOSPC: 'the disk is full',
  EDQUOT: 'the disk is full',
  EROFS: 'it is read-only',
  EACCES: 'it is read-only, or permission is denied',
  EPERM: 'it is read-only, or another program is holding a file',
  EBUSY: 'another program is holding a file',
  ENOTDIR: 'there is a file where a folder should be',
  EISDIR: 'there is a folder where a file should be',
};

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
    const cause = CAUSES[codeOf(error) ?? ''] ?? messageOf(error);
    throw new Refusal(`${failure}: ${cause}. ${outlook}`, 'storage');
  }
}
