import { execFileSync } from 'node:child_process';
import { cp, mkdtemp, readdir, readFile, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join, relative } from 'node:path';
import { onTestFinished } from 'vitest';
import { LOCK_FILE } from '../saves/layout.ts';
import { addPlayers, goldDukeSeating, openCasino, playRoundAt, send } from './profiles.ts';

const NOBODY = 65534;

/** Its path has spaces and letters that are not Latin, as many people's do. */
export async function temporaryFolder() {
  const folder = await mkdtemp(join(tmpdir(), 'GoldDuke сейвы 保存 '));
  onTestFinished(() => rm(folder, { recursive: true, force: true }));
  return folder;
}

export const FIXTURES = join(import.meta.dirname, '../saves/testing/fixtures');

/** A copy of a folder that a released version saved. */
export async function savedFolder(fixture) {
  const folder = await temporaryFolder();
  await cp(join(FIXTURES, fixture), folder, { recursive: true });
  return folder;
}

/** A casino that is closed when the test ends. */
export function casinoIn(folder) {
  const casino = openCasino(folder);
  onTestFinished(() => casino.close());
  return casino;
}

/** A closed folder in which Noah and Zoë have played some rounds. */
export async function playedFolder(rounds = 4) {
  const folder = await temporaryFolder();
  const casino = openCasino(folder);
  const ids = await addPlayers(casino, ['Noah', 'Zoë']);
  await send(casino, 'openTable', { seating: goldDukeSeating(ids) });
  for (let round = 0; round < rounds; round++) await playRoundAt(casino);
  const room = await casino.room();
  await casino.close();
  return { folder, room, ids };
}

/** Leaves a folder as an older format had it, or as the loss of a second file would. */
export const dropSpares = (folder) => rm(join(folder, 'spare'), { recursive: true, force: true });

export async function rewrite(folder, file, change) {
  const path = join(folder, file);
  await writeFile(path, change(await readFile(path, 'utf8')));
}

export async function copyOf(folder) {
  const copy = await temporaryFolder();
  const filter = (path) => !path.endsWith(LOCK_FILE);
  await cp(folder, copy, { recursive: true, preserveTimestamps: true, filter });
  return copy;
}

/** Every file below a folder but the lock, with its content. */
export async function filesIn(folder) {
  const files = {};
  for (const entry of await readdir(folder, { recursive: true, withFileTypes: true })) {
    if (!entry.isFile() || entry.name === LOCK_FILE) continue;
    const path = join(entry.parentPath, entry.name);
    files[relative(folder, path).replaceAll('\\', '/')] = await readFile(path, 'latin1');
  }
  return files;
}

/** Permissions do not bind root, so root gives the folder away and acts as its new owner. */
export function actAsOrdinaryUser(folder) {
  if (process.geteuid() !== 0) return;
  execFileSync('chown', ['-R', String(NOBODY), folder]);
  process.seteuid(NOBODY);
  onTestFinished(() => process.seteuid(0));
}
