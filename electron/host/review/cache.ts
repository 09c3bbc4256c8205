/** The files in `analysis/`. Any fault in one only means that its content is worked out again. */
import { mkdir, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { readUpTo } from '../saves/disk.ts';
import { ANALYSIS_FOLDER, LARGEST_FILE } from '../saves/layout.ts';
import { hashOf } from '../seeds.ts';

/** Raise it with any change to what the cache holds, or to how a round is graded. */
const CACHE_VERSION = 17;

/** A file's first line. It covers the version, the name and the content, so no schema is needed. */
function sealOf(name: string, json: string): string {
  return hashOf(`${CACHE_VERSION} ${name} ${json}`);
}

/** Null unless the file is exactly what `writeCache` wrote. */
export async function readCache<Content>(folder: string, name: string): Promise<Content | null> {
  const file = join(folder, ANALYSIS_FOLDER, name);
  const bytes = await readUpTo(file, LARGEST_FILE).catch(() => null);
  const [seal, json = ''] = bytes?.toString().split('\n') ?? [];
  return seal === sealOf(name, json) ? (JSON.parse(json) as Content) : null;
}

export async function writeCache(folder: string, name: string, content: unknown): Promise<void> {
  const json = JSON.stringify(content);
  try {
    await mkdir(join(folder, ANALYSIS_FOLDER), { recursive: true });
    await writeFile(join(folder, ANALYSIS_FOLDER, name), `${sealOf(name, json)}\n${json}`);
  } catch {
    // A full or read-only disk costs time at the next start, and nothing else.
  }
}
