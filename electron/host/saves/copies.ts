/**
 * Every saved file is written twice, to its own place and to the spare folder. A checksum tells which
 * copy is as it was written, and a count of saves which is the later.
 */
import { existsSync, statSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { jsonrepair } from 'jsonrepair';
import { stringify as inKeyOrder } from 'safe-stable-stringify';
import { Refusal } from '#shared/refusal.ts';
import type { Message } from '#shared/words/message.ts';
import { msg, sentences } from '#shared/words/say.ts';
import { hashOf } from '../seeds.ts';
import {
  explainingFaults,
  keepAside,
  mkdir,
  patiently,
  readdir,
  readIfUsable,
  remove,
  replaceFile,
  stage,
  unlessMissing,
  unstage,
} from './disk.ts';
import { copiesOf, DAYS_FOLDER, FORMAT_VERSION, HISTORY_FOLDER, isSavedFile } from './layout.ts';
import {
  LARGEST_FILE,
  MEGABYTE,
  PRACTICE_FILE,
  PROFILE_FILE,
  SPARE_FOLDER,
  versionOf,
} from './layout.ts';

export type Json = Record<string, unknown>;

/** People's own words, and a night's ids. All other text is a code, in which case means nothing. */
const KEEPS_CASE = new Set(['name', 'notice', 'id', 'playerId', 'key', 'nights', 'twists']);
/** What a person may change in an editor, and so no checksum covers. Chance makes none of them. */
const CHOICES = new Set(['settings', 'coach', 'standard']);

export function isJson(value: unknown): value is Json {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

function checksumOf({ checksum: _, ...json }: Json): string {
  const text = inKeyOrder(json, (key, value: unknown) => (CHOICES.has(key) ? undefined : value));
  return hashOf(text ?? '').slice(0, 16);
}

export function sealed(json: Json): Json {
  return { ...json, checksum: checksumOf(json) };
}

export function isSealed(json: Json): boolean {
  return json['checksum'] === checksumOf(json);
}

export function refuseNewerFormat(json: unknown): void {
  const version = versionOf(json);
  if (version <= FORMAT_VERSION) return;
  throw new Refusal(msg('saves.newerFormat', { version, ours: FORMAT_VERSION }), 'storage');
}

/** One copy of a JSON file. */
export interface Copy {
  /** From the save folder. */
  file: string;
  bytes: Buffer | null;
  /** Null if the file is not a JSON object. */
  json: Json | null;
  /** Null if it is as it was written. */
  damage: Message | null;
  /** How many times the file had been written. */
  save: number;
}

/** Of a copy that gave way to the other. */
export function damageOf({ file, damage }: Copy): Message {
  return damage ?? msg('saves.damage.outOfDate', { file });
}

export function isMissing({ damage }: Copy): boolean {
  return damage?.code === 'saves.damage.missing';
}

/** People edit the profile, so there "Fast" is "fast". */
function parse(path: string, text: string): unknown {
  const inLowerCase = (value: unknown): unknown => {
    if (typeof value === 'string') return value.trim().toLowerCase();
    if (Array.isArray(value)) return value.map(inLowerCase);
    if (!isJson(value)) return value;
    const fields = Object.entries(value);
    return Object.fromEntries(
      fields.map(([key, each]) => [key, KEEPS_CASE.has(key) ? each : inLowerCase(each)]),
    );
  };
  const json: unknown = JSON.parse(text);
  return path.endsWith(PROFILE_FILE) ? inLowerCase(json) : json;
}

async function readCopy(folder: string, file: string): Promise<Copy> {
  const bytes = await readIfUsable(join(folder, file));
  const unread = (damage: Message): Copy => ({ file, bytes, json: null, damage, save: 0 });
  if (!bytes) {
    if (!existsSync(join(folder, file))) return unread(msg('saves.damage.missing', { file }));
    return unread(msg('saves.damage.noFile', { file, limit: LARGEST_FILE / MEGABYTE }));
  }
  if (bytes.length === 0) return unread(msg('saves.damage.empty', { file }));
  let json: unknown;
  try {
    json = parse(file, new TextDecoder('utf-8', { fatal: true }).decode(bytes));
  } catch {
    return unread(msg('saves.damage.notJson', { file }));
  }
  if (!isJson(json)) return unread(msg('saves.damage.notAnObject', { file }));
  // A version that only damage has raised still fits its old checksum.
  const isRaised = file.startsWith(SPARE_FOLDER) && isSealed({ ...json, version: FORMAT_VERSION });
  if (!isRaised) refuseNewerFormat(json);
  const predatesSeals = [1, 2].includes(versionOf(json)) && !('checksum' in json);
  const damage = predatesSeals || isSealed(json) ? null : msg('saves.damage.changed', { file });
  return { file, bytes, json, damage, save: Number(json['save']) || 0 };
}

/** The spare first: a writer replaces it last, so it cannot seem the later by a race. */
export async function readCopies(folder: string, path: string): Promise<[own: Copy, spare: Copy]> {
  const spare = await readCopy(folder, `${SPARE_FOLDER}/${path}`);
  return [await readCopy(folder, path), spare];
}

/** As much as can be made out, for when no copy is sound. */
export function makeOut({ file, bytes, json }: Copy): Json | null {
  try {
    const found: unknown =
      json ?? parse(file, jsonrepair(new TextDecoder().decode(bytes ?? undefined)));
    return isJson(found) ? found : null;
  } catch {
    return null;
  }
}

export function serialise(path: string, json: Json, save: number): Buffer {
  const content = sealed({ version: FORMAT_VERSION, save, ...json });
  const bytes = Buffer.from(`${JSON.stringify(content, null, path === PROFILE_FILE ? 2 : 0)}\n`);
  if (bytes.length > LARGEST_FILE)
    throw new Refusal(
      msg('saves.wouldBeTooLarge', { file: path, limit: LARGEST_FILE / MEGABYTE }),
      'storage',
    );
  return bytes;
}

/**
 * Replacing the file itself is the commit. Both copies are staged before it, so that a full disk
 * fails the save whole. A spare that then cannot follow is brought level by the next save or opening.
 */
export async function writeCopies(
  folder: string,
  path: string,
  bytes: Buffer,
  beforeCommit?: () => Promise<void>,
): Promise<void> {
  const [own, spare] = copiesOf(folder, path);
  for (const file of [own, spare]) await mkdir(dirname(file), { recursive: true });
  try {
    const commitOwn = await stage(own, bytes);
    const commitSpare = await stage(spare, bytes);
    await beforeCommit?.();
    await commitOwn();
    await commitSpare().catch(() => undefined);
  } catch (error) {
    await Promise.all([own, spare].map(unstage));
    throw error;
  }
}

/** Makes the spare whatever the file itself now is, even if that is nothing. */
export async function copyToSpare(folder: string, path: string): Promise<void> {
  const [own, spare] = copiesOf(folder, path);
  const bytes = await readIfUsable(own);
  if (!bytes || !(await readIfUsable(spare))) await remove(spare);
  if (!bytes) return;
  await mkdir(dirname(spare), { recursive: true });
  await replaceFile(spare, bytes);
}

/** Whatever either copy of an inner folder holds, as sorted paths from the save folder. */
export async function pathsIn(folder: string, inner: string): Promise<string[]> {
  const lists = await Promise.all(
    copiesOf(folder, inner).map((path) =>
      explainingFaults(msg('saves.cannotRead', { file: path }), () =>
        readdir(path).catch(unlessMissing),
      ),
    ),
  );
  return [...new Set(lists.flatMap((names) => names ?? []))].map((n) => `${inner}/${n}`).sort();
}

/** Every file that there may be, with the profile last. */
export async function savedPaths(folder: string): Promise<string[]> {
  const inner = [await pathsIn(folder, HISTORY_FOLDER), await pathsIn(folder, DAYS_FOLDER)];
  return [...inner.flat(), PRACTICE_FILE, PROFILE_FILE].filter(isSavedFile);
}

/** Judged without reading. The spare is written last, so a later file has been touched by others. */
export async function mayDiffer(folder: string, path: string): Promise<boolean> {
  // In step, which is far quicker over the thousands of files that years of play leave.
  const [own, spare] = await patiently(() =>
    copiesOf(folder, path).map((file) => statSync(file, { throwIfNoEntry: false })),
  );
  if (!own || !spare) return own !== spare;
  return own.size !== spare.size || own.mtimeMs > spare.mtimeMs;
}

/** Keeps a damaged file aside, and says what became of it. */
export async function replacedBySpare(
  folder: string,
  path: string,
  damage: Message,
): Promise<Message> {
  const kept = await keepAside(join(folder, path));
  return sentences(
    damage,
    msg('saves.backFromSpare'),
    kept !== null && msg('saves.keptAs', { kept }),
  );
}

function latestSound(copies: Copy[]): Copy | undefined {
  return copies.filter(({ damage }) => !damage).sort((a, b) => b.save - a.save)[0];
}

function contentOf([own, spare]: [Copy, Copy]): Json | null {
  return latestSound([own, spare])?.json ?? makeOut(own) ?? makeOut(spare);
}

/** The content of any file but the profile and the history, which have more to go by. */
export async function readRecord(folder: string, path: string): Promise<Json | null> {
  return contentOf(await readCopies(folder, path));
}

export function changeRecord(
  folder: string,
  path: string,
  change: (content: Json | null) => Json,
): Promise<void> {
  return explainingFaults(msg('saves.cannotSave', { folder }), async () => {
    const copies = await readCopies(folder, path);
    const save = (latestSound(copies)?.save ?? 0) + 1;
    const bytes = serialise(path, change(contentOf(copies)), save);
    for (const [at, file] of copiesOf(folder, path).entries()) {
      if (copies[at]?.damage) await keepAside(file);
    }
    await writeCopies(folder, path, bytes);
  });
}

/** Makes the copies equal, and gives what a person should hear of it. */
export async function mendRecord(folder: string, path: string): Promise<Message | null> {
  const [own, spare] = await readCopies(folder, path);
  const best = latestSound([own, spare]);
  if (best === spare) {
    const news = await replacedBySpare(folder, path, damageOf(own));
    await writeCopies(folder, path, spare.bytes as Buffer);
    return news;
  }
  if (best || [own, spare].every(isMissing)) {
    await copyToSpare(folder, path);
    return null;
  }
  await changeRecord(folder, path, (content) => ({ ...content, version: FORMAT_VERSION, save: 1 }));
  return sentences(damageOf(own), msg('saves.noSpare'), msg('saves.remainsKept'));
}
