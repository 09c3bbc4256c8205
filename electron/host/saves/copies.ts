/**
 * Every saved file is written twice, to its own place and to the spare folder. A checksum tells which
 * copy is as it was written, and a count of saves which is the later.
 */
import { statSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { jsonrepair } from 'jsonrepair';
import { stringify as inKeyOrder } from 'safe-stable-stringify';
import { Refusal } from '#shared/refusal.ts';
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
  stat,
  tooLarge,
  unlessMissing,
  unstage,
} from './disk.ts';
import { copiesOf, DAYS_FOLDER, FORMAT_VERSION, HISTORY_FOLDER, isSavedFile } from './layout.ts';
import { LARGEST_FILE, MEGABYTE, PRACTICE_FILE, PROFILE_FILE, versionOf } from './layout.ts';

export type Json = Record<string, unknown>;

/** People's own words. All other text is a code, in which letter case means nothing. */
const FREE_TEXT = new Set(['name', 'notice', 'id', 'playerId', 'key']);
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

export function newerSaves(detail: string): Refusal {
  return new Refusal(
    `This profile comes from a newer GoldDuke (${detail}). Update GoldDuke to open it. ` +
      'Its files have not been touched.',
    'storage',
  );
}

export function refuseNewerFormat(json: unknown): void {
  const version = versionOf(json);
  if (version <= FORMAT_VERSION) return;
  throw newerSaves(`save format ${version}; this one reads ${FORMAT_VERSION}`);
}

/** One copy of a JSON file. */
export interface Copy {
  bytes: Buffer | null;
  /** Null if the file is not a JSON object. */
  json: Json | null;
  /** Null if it is as it was written. Otherwise it completes a sentence about the file. */
  damage: string | null;
  /** How many times the file had been written. */
  save: number;
}

type Parse = (text: string) => unknown;

export async function readCopy(
  file: string,
  parse: Parse,
  isSpare: boolean = false,
): Promise<Copy> {
  const bytes = await readIfUsable(file);
  if (bytes) return parseCopy(bytes, parse, isSpare);
  const isThere = await stat(file).catch(unlessMissing);
  const damage = isThere ? `was not a file of up to ${LARGEST_FILE / MEGABYTE} MB` : MISSING;
  return { bytes, json: null, damage, save: 0 };
}

export const MISSING = 'was missing';

function parseCopy(bytes: Buffer, parse: Parse, isSpare: boolean): Copy {
  const unread = (damage: string): Copy => ({ bytes, json: null, damage, save: 0 });
  if (bytes.length === 0) return unread('was empty');
  let json: unknown;
  try {
    json = parse(new TextDecoder('utf-8', { fatal: true }).decode(bytes));
  } catch {
    return unread('was not valid JSON in UTF-8');
  }
  if (!isJson(json)) return unread('had the wrong shape');
  // A version that only damage has raised still fits its old checksum.
  if (!isSpare || !isSealed({ ...json, version: FORMAT_VERSION })) refuseNewerFormat(json);
  const predatesSeals = [1, 2].includes(versionOf(json)) && !('checksum' in json);
  const damage = predatesSeals || isSealed(json) ? null : 'did not match its checksum';
  return { bytes, json, damage, save: Number(json['save']) || 0 };
}

/** For a file that people edit: "Fast" is "fast". */
export function parseAnyCase(text: string): unknown {
  return JSON.parse(text, (key, value: unknown) =>
    typeof value === 'string' && !FREE_TEXT.has(key) ? value.trim().toLowerCase() : value,
  );
}

/** As much as can be made out, for when no copy is sound. */
export function makeOut({ bytes, json }: Copy, parse: Parse = JSON.parse): Json | null {
  try {
    const found: unknown = json ?? parse(jsonrepair(new TextDecoder().decode(bytes ?? undefined)));
    return isJson(found) ? found : null;
  } catch {
    return null;
  }
}

export function serialise(path: string, json: Json, save: number): Buffer {
  const content = sealed({ version: FORMAT_VERSION, save, ...json });
  const bytes = Buffer.from(`${JSON.stringify(content, null, path === PROFILE_FILE ? 2 : 0)}\n`);
  if (bytes.length > LARGEST_FILE) throw tooLarge(`With this change, ${path}`, LARGEST_FILE);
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
      explainingFaults(`Cannot read ${path}`, () => readdir(path).catch(unlessMissing)),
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
  damage: string,
): Promise<string> {
  const kept = await keepAside(join(folder, path));
  const aside = kept ? ` The old file is kept as ${kept}.` : '';
  return `${path} ${damage}. It is back from its spare copy, and nothing is lost.${aside}`;
}

async function readCopies(folder: string, path: string): Promise<[own: Copy, spare: Copy]> {
  const [own, spare] = copiesOf(folder, path);
  return [await readCopy(own, JSON.parse), await readCopy(spare, JSON.parse, true)];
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
  return explainingFaults(`Cannot save in ${folder}`, async () => {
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
export async function mendRecord(folder: string, path: string): Promise<string | null> {
  const [own, spare] = await readCopies(folder, path);
  const best = latestSound([own, spare]);
  if (best === spare) {
    const news = await replacedBySpare(folder, path, own.damage ?? 'was out of date');
    await writeCopies(folder, path, spare.bytes as Buffer);
    return news;
  }
  if (best || [own, spare].every(({ damage }) => damage === MISSING)) {
    await copyToSpare(folder, path);
    return null;
  }
  await changeRecord(folder, path, (content) => ({ ...content, version: FORMAT_VERSION, save: 1 }));
  return `${path} ${own.damage}, and had no sound spare. All that could be read of it is kept.`;
}
