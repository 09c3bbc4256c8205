/** A file that cannot be used is never overwritten: it stays beside its old place, renamed. */
import { rename } from 'node:fs/promises';
import { basename, format, parse } from 'node:path';
import { hashOf } from '../seeds.ts';
import { replaceFile } from './files.ts';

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
