import assert from 'node:assert/strict';
import { spawn, type ChildProcessWithoutNullStreams } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, watch } from 'node:fs';
import { cp, mkdtemp, readdir, readFile, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { setTimeout as delay } from 'node:timers/promises';
import type { Random } from '#engine/random.ts';
import { FolderStore } from '#host/saves/store.ts';
import { readHistory } from '#host/saves/history.ts';
import { versionOf } from '#host/saves/layout.ts';
import { readSnapshot } from '#host/saves/profile-reader.ts';
import { hasLineDue } from '#host/tournament/tournament.ts';
import { hashOf, SeededRandom } from '#host/seeds.ts';
import { verifyHistory } from '#host/review/verify.ts';

const NO_COUNTS = {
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
  /** Kills that left the temporary file of a save. */
  midSave: 0,
  /** Writers that were stopped, and continued once a second had been refused. */
  stops: 0,
  /** Kills of a writer that began in a format 1 folder, and how many of them left it upgraded. */
  format1: 0,
  upgraded: 0,
};

export type KillCounts = typeof NO_COUNTS;

/** It stands for `kill-climber.ts`, where the others are arguments of `play`. */
const LADDER = ['ladder'];

/** Each has a profile of its own, and they play side by side. */
const TABLES = [
  ['goldduke', '--players', 'Noah'],
  ['goldduke', '--players', 'Noah,Zoë,Ada:dealer'],
  ['twenty-one', '--players', 'Noah:youth,Zoë:adult', '--mode', 'hd'],
  ['twenty-one', '--players', 'Noah:adult,Ada:adult:casual', '--mode', 'regular'],
  ['blackjack', '--players', 'Noah,Zoë'],
  LADDER,
];

/** When a kill falls. Each table goes round these. Windows cannot stop a process. */
const MOMENTS = [
  process.platform === 'win32' ? 'play' : 'after a stop',
  ...['upgrade', 'start-up', 'play', 'play', 'play', 'upgrade', 'play', 'play', 'play'],
];

/** On the ladder, half of the kills are aimed at an event's end and the next one's entry. */
const LADDER_MOMENTS = MOMENTS.map((moment, turn) =>
  turn % 2 ? 'ending' : moment.replace('upgrade', 'play'),
);

/** How long after its moment a kill may fall, in ms, where that is not `USUAL_SPAN`. */
const SPANS: Record<string, number> = { upgrade: 200, ending: 30 };
const USUAL_SPAN = 400;

const FIXTURES = 'electron/host/saves/testing/fixtures';
const OLD_FOLDERS = ['format-1', 'format-1-open-duel'];

/** An answer that does not fit is asked again, so this cycle gets through any question. */
const ANSWERS = '10\n1\n2\ny\nn\nn\ns\n'.repeat(2000);

const EXPECTED_FILES = /^(history|practice\.json|profile\.json(\.tmp)?)$/;

/** With the second writer's own patience, longer than a lock that lapses would last. */
const STOP_MS = 3000;

export async function killRepeatedly(kills: number, seed: string): Promise<KillCounts> {
  assert(Number.isInteger(kills) && kills > 0, 'The number of kills is a whole number above 0.');
  const counts = { ...NO_COUNTS };
  await Promise.all(
    TABLES.map(async (table, lane) => {
      const folder = await newFolder();
      const random = new SeededRandom(hashOf(`${seed} ${lane}`));
      for (let turn = 0; lane + turn * TABLES.length < kills;) {
        const moments = table === LADDER ? LADDER_MOMENTS : MOMENTS;
        const moment = moments[(lane + turn) % moments.length] as string;
        const wasKilled = await (moment === 'upgrade'
          ? killInUpgrade({ table, moment, random, counts })
          : killAndInspect({ folder, table, moment, random, counts }));
        if (!wasKilled) continue;
        counts.kills++;
        turn++;
      }
      await rm(folder, { recursive: true });
    }),
  );
  return counts;
}

interface Trial {
  folder: string;
  table: string[];
  moment: string;
  random: Random;
  counts: KillCounts;
}

function newFolder(): Promise<string> {
  return mkdtemp(join(tmpdir(), 'goldduke-kill-'));
}

async function killInUpgrade(trial: Omit<Trial, 'folder'>): Promise<boolean> {
  const folder = await newFolder();
  const fixture = OLD_FOLDERS[trial.random.below(OLD_FOLDERS.length)] as string;
  await cp(join(FIXTURES, fixture), folder, { recursive: true });
  const table = (await readSnapshot(folder)).profile.openRound ? [] : trial.table;
  const wasKilled = await killAndInspect({ ...trial, folder, table });
  const version = versionOf(JSON.parse(await readFile(join(folder, 'profile.json'), 'utf8')));
  if (wasKilled) trial.counts.format1++;
  if (wasKilled && version > 1) trial.counts.upgraded++;
  await rm(folder, { recursive: true });
  return wasKilled;
}

async function killAndInspect(trial: Trial): Promise<boolean> {
  const before = (await readSnapshot(trial.folder)).profile.history.lines;
  const { reported, wasKilled } = await playUntilKilled(trial);
  await inspect(trial, before, reported);
  return wasKilled;
}

interface Run {
  /** The bankrolls after each round, entry and prize that the process printed. */
  reported: number[][];
  /** False if a match came to its end first. */
  wasKilled: boolean;
}

async function startPlay({ folder, table }: Trial): Promise<ChildProcessWithoutNullStreams> {
  // Whoever goes broke may leave. A round without them is resumed by `play` alone.
  const seats = (await readSnapshot(folder)).profile.openRound?.setup.seats.length ?? Infinity;
  const asked = seats < (table[2]?.split(',').length ?? 0) ? [] : table;
  const args =
    table === LADDER
      ? ['--import', 'tsx', 'build/kill-climber.ts', folder]
      : ['out/main/cli.js', 'play', ...asked, '--json', '--profile', folder];
  return spawn(process.execPath, args);
}

/** Whether a second writer is refused while the first is stopped. */
async function keepsOthersOut(
  trial: Trial,
  player: ChildProcessWithoutNullStreams,
): Promise<boolean> {
  player.kill('SIGSTOP');
  await delay(STOP_MS);
  const second = await startPlay(trial);
  second.stdin.end();
  const [said] = await Promise.all([text(second.stderr), once(second, 'exit')]);
  player.kill('SIGCONT');
  return said.includes('in use by another');
}

async function playUntilKilled(trial: Trial): Promise<Run> {
  const { folder, moment, random, counts } = trial;
  const player = await startPlay(trial);
  const [prompts, exit] = [text(player.stderr), once(player, 'close')];
  let output = '';
  const spoke = new Promise<void>((resolve) =>
    player.stdout.setEncoding('utf8').on('data', (chunk: string) => {
      output += chunk;
      if (moment !== 'ending' || chunk.includes('"isEnding":true')) resolve();
    }),
  );
  // The pipe breaks when the process is killed.
  player.stdin.on('error', () => undefined).write(ANSWERS);
  if (moment === 'upgrade') {
    const watcher = watch(folder);
    await Promise.race([once(watcher, 'change'), exit]).finally(() => watcher.close());
  } else if (moment !== 'start-up') await Promise.race([spoke, exit]);
  await delay(random.below(SPANS[moment] ?? USUAL_SPAN));
  if (moment === 'after a stop') {
    if (await keepsOthersOut(trial, player)) {
      counts.stops++;
      await delay(random.below(USUAL_SPAN));
    } else {
      await Promise.race([exit, delay(STOP_MS)]);
      // A match that is over has let go of the folder.
      const hadFinished = player.exitCode === 0;
      player.kill('SIGKILL');
      assert(hadFinished, `A second writer got into ${folder}.`);
    }
  }
  player.kill('SIGKILL');
  await exit;
  const wasKilled = player.signalCode === 'SIGKILL';
  const lines = output.split('\n').slice(0, -1);
  const endedWell = player.exitCode === 0 && lines.length > 0;
  assert(wasKilled || endedWell, `It stopped by itself: ${(await prompts).slice(-300)}`);
  const reported = lines.map((line) =>
    (JSON.parse(line) as { seats: { bankroll: number }[] }).seats.map(({ bankroll }) => bankroll),
  );
  return { reported, wasKilled };
}

async function inspect(
  { folder, counts }: Trial,
  before: number,
  reported: number[][],
): Promise<void> {
  if (existsSync(join(folder, 'profile.json.tmp'))) counts.midSave++;
  const store = new FolderStore(folder);
  const profile = await store.open().finally(() => store.close());
  const { history, notice, openRound } = profile;
  assert.equal(notice, null, `${folder} opened with a notice: ${notice}`);
  assert.deepEqual(await verifyHistory(folder), { rounds: history.rounds, problems: [] });

  const saved: number[][] = [];
  for await (const entry of readHistory(folder, history.lines)) {
    if (entry.type === 'gap' || entry.line <= before) continue;
    if (entry.type === 'round') {
      saved.push(entry.results.map(({ cash }) => cash));
      counts.rounds++;
    } else if (entry.type === 'entry' || entry.type === 'prize') {
      saved.push([entry.bankroll]);
      counts[entry.type === 'entry' ? 'entries' : 'prizes']++;
    }
  }
  assert.deepEqual(saved.slice(0, reported.length), reported, `${folder} lost what was reported.`);

  const files = await readdir(folder);
  assert.deepEqual(
    files.filter((file) => !EXPECTED_FILES.test(file)),
    [],
  );

  if (hasLineDue(profile)) counts.beforePrize++;
  counts.unreported += saved.length - reported.length;
  if (openRound) counts.openRounds++;
}
