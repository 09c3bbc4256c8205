/**
 * A GoldDuke of format 1 knows another lock: a folder that its holder touches every second, and that
 * lapses after three. Whoever holds the `FolderLock` takes this too, for each piece of work on saves
 * that such a GoldDuke could open.
 */
import { join } from 'node:path';
import { setTimeout as delay } from 'node:timers/promises';
import { codeOf, mkdir, remove, stat, utimes } from './disk.ts';
import { unlessMissing } from './files.ts';
import { inUse } from './lock.ts';

const NAME = 'profile.json.lock';
/** Ours is dated far ahead, so that it does not lapse while we are suspended. */
const OUR_DATE = new Date('2100-01-01T00:00:00Z');
const POLLS = 30;
const POLL_MS = 100;

export async function withFormat1Lock<Value>(
  folder: string,
  work: () => Promise<Value>,
): Promise<Value> {
  const path = join(folder, NAME);
  await clearIfAbandoned(folder);
  await mkdir(path).catch((error: unknown) => {
    throw codeOf(error) === 'EEXIST' ? inUse(folder) : error;
  });
  try {
    await utimes(path, OUR_DATE, OUR_DATE);
    return await work();
  } finally {
    // Its failure must not make a committed save look failed. The next opening clears it.
    await remove(path).catch(() => undefined);
  }
}

/** Ours can only have been left by a kill, since we hold the `FolderLock`. */
export async function clearOurFormat1Lock(folder: string): Promise<void> {
  if (((await touchedAt(folder)) ?? 0) >= OUR_DATE.getTime()) await remove(join(folder, NAME));
}

/** Watches for a touch instead of trusting its date, since the clock may have been set. */
async function clearIfAbandoned(folder: string): Promise<void> {
  await clearOurFormat1Lock(folder);
  const first = await touchedAt(folder);
  if (first === null) return;
  for (let poll = 0; poll < POLLS; poll++) {
    await delay(POLL_MS);
    if ((await touchedAt(folder)) !== first) return;
  }
  await remove(join(folder, NAME));
}

async function touchedAt(folder: string): Promise<number | null> {
  return (await stat(join(folder, NAME)).catch(unlessMissing))?.mtimeMs ?? null;
}
