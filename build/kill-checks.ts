/** What must be true of a save folder after its writer is killed. */
import assert from 'node:assert/strict';
import { existsSync } from 'node:fs';
import { cp, readdir, rm } from 'node:fs/promises';
import { basename } from 'node:path';
import type { Random } from '#engine/random.ts';
import { verifyHistory } from '#host/review/verify.ts';
import { savedPaths } from '#host/saves/copies.ts';
import { readHistory } from '#host/saves/history.ts';
import { copiesOf, isSavedFile } from '#host/saves/layout.ts';
import type { Profile } from '#host/saves/profile.ts';
import { FolderStore } from '#host/saves/store.ts';
import { hasLineDue } from '#host/tournament/tournament.ts';
import { say } from '#shared/words/say.ts';
import { factsIn, type Facts } from './kill-facts.ts';

export const NO_COUNTS = {
  kills: 0,
  rounds: 0,
  /** On the ladder. */
  entries: 0,
  prizes: 0,
  /** Kills between a tournament's last round and its prize or standings. */
  beforePrize: 0,
  /** Rounds, entries and prizes that were saved, but killed before they were printed. */
  unreported: 0,
  openRounds: 0,
  /** The learner's reports, by the first word of their names. */
  learnt: { streak: 0, mark: 0, lesson: 0, score: 0 } as Record<string, number>,
  /** Kills that left the temporary file of a save. */
  midSave: 0,
  /** Writers that were stopped, and continued once a second had been refused. */
  stops: 0,
  /** Kills of a writer that began in an old folder, and how far they left its upgrade. */
  format1: 0,
  format2: 0,
  halfUpgraded: 0,
  upgraded: 0,
};

export type KillCounts = typeof NO_COUNTS;

/** A line that a writer prints. */
export interface Report {
  /** After a round, an entry or a prize. */
  seats?: { bankroll: number }[];
  saved?: Record<string, unknown>;
  /** Facts that may have either value until the next line, but must not go. */
  changing?: string[];
}

export interface Killed {
  folder: string;
  /** As the writer found the folder. */
  before: { lines: number; facts: Facts };
  reports: Report[];
  random: Random;
  counts: KillCounts;
}

export async function inspect(killed: Killed): Promise<void> {
  const { folder, counts } = killed;
  if ((await filesIn(folder)).some((path) => path.endsWith('.tmp'))) counts.midSave++;
  const profile = await openAndVerify(folder);
  assert.deepEqual(profile.notice.map(say), [], `${folder} opened with a notice.`);
  const isStray = (path: string): boolean => !isSavedFile(path.replace(/^spare\/|\.tmp$/g, ''));
  assert.deepEqual((await filesIn(folder)).filter(isStray), [], `${folder} has stray files.`);

  const facts = await factsIn(folder);
  checkFacts(killed, facts);
  await checkMoney(killed, profile);
  await checkWithoutOneFile(killed, profile, facts);

  if (hasLineDue(profile)) counts.beforePrize++;
  if (profile.openRound) counts.openRounds++;
}

async function filesIn(folder: string): Promise<string[]> {
  const paths = await readdir(folder, { recursive: true });
  return paths.filter((path) => path.includes('.')).map((path) => path.replaceAll('\\', '/'));
}

async function openAndVerify(folder: string): Promise<Profile> {
  const store = new FolderStore(folder);
  const profile = await store.open().finally(() => store.close());
  const verified = { folder, ...(await verifyHistory(folder)) };
  assert.deepEqual(verified, { folder, rounds: profile.history.rounds, problems: [] });
  return profile;
}

function checkFacts({ folder, before, reports, counts }: Killed, facts: Facts): void {
  const reported = reports.flatMap(({ saved = {} }) => Object.entries(saved));
  const changing = reports.at(-1)?.changing ?? [];
  for (const [name, value] of new Map([...before.facts, ...reported])) {
    assert(facts.has(name), `${folder} lost "${name}".`);
    if (changing.includes(name)) continue;
    assert.deepEqual(facts.get(name), value, `${folder} changed "${name}".`);
  }
  for (const [name] of reported) {
    const kind = name.slice(0, name.indexOf(' '));
    if (counts.learnt[kind] !== undefined) counts.learnt[kind]++;
  }
}

async function checkMoney(killed: Killed, { history }: Profile): Promise<void> {
  const { folder, before, reports, counts } = killed;
  const saved: number[][] = [];
  for await (const entry of readHistory(folder, history.lines)) {
    if (entry.type === 'gap' || entry.line <= before.lines) continue;
    if (entry.type === 'round') {
      saved.push(entry.results.map(({ cash }) => cash));
      counts.rounds++;
    } else if (entry.type === 'entry' || entry.type === 'prize') {
      saved.push([entry.bankroll]);
      counts[entry.type === 'entry' ? 'entries' : 'prizes']++;
    }
  }
  const reported = reports.flatMap(({ seats }) =>
    seats ? [seats.map(({ bankroll }) => bankroll)] : [],
  );
  assert.deepEqual(saved.slice(0, reported.length), reported, `${folder} lost what was reported.`);
  counts.unreported += saved.length - reported.length;
}

/** The kind of file is drawn first, or the days' many would crowd out the rest. */
async function anySavedFile(folder: string, random: Random): Promise<string | undefined> {
  const files = (await savedPaths(folder)).flatMap((path) => copiesOf(folder, path));
  const present = files.filter((file) => existsSync(file));
  const kindOf = (file: string): string => basename(file).replace(/\d/g, '');
  const anyOf = (list: string[]): string | undefined => list[random.below(list.length || 1)];
  const kind = anyOf([...new Set(present.map(kindOf))]);
  return anyOf(present.filter((file) => kindOf(file) === kind));
}

async function checkWithoutOneFile(killed: Killed, profile: Profile, facts: Facts): Promise<void> {
  const copy = `${killed.folder}-copy`;
  await cp(killed.folder, copy, { recursive: true, preserveTimestamps: true });
  const file = await anySavedFile(copy, killed.random);
  // A kill before the first save leaves none.
  if (file) {
    await rm(file);
    const message = `Something was lost with ${file}.`;
    assert.deepEqual({ ...(await openAndVerify(copy)), notice: [] }, profile, message);
    assert.deepEqual(await factsIn(copy), facts, message);
  }
  await rm(copy, { recursive: true });
}
