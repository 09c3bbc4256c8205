import assert from 'node:assert/strict';
import { spawn, type ChildProcessWithoutNullStreams } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, watch } from 'node:fs';
import { cp, mkdtemp, readFile, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { setTimeout as delay } from 'node:timers/promises';
import type { Random } from '#engine/random.ts';
import { LOCK_FILE, PROFILE_FILE, SPARE_FOLDER, versionOf } from '#host/saves/layout.ts';
import { readSnapshot } from '#host/saves/profile-reader.ts';
import { hashOf, SeededRandom } from '#host/seeds.ts';
import { inspect, NO_COUNTS, type KillCounts, type Report } from './kill-checks.ts';
import { factsIn, oldDaysIn, type Facts } from './kill-facts.ts';

/** These are scripts, where the other tables are arguments of `play`. */
const LADDER = ['build/kill-climber.ts'];
const LEARNER = ['build/kill-learner.ts'];

/** Each has a profile of its own, and they play side by side. */
const TABLES = [
  ['goldduke', '--players', 'Noah'],
  ['goldduke', '--players', 'Noah,Zoë,Ada:dealer'],
  ['twenty-one', '--players', 'Noah:youth,Zoë:adult', '--mode', 'hd'],
  ['twenty-one', '--players', 'Noah:adult,Ada:adult:casual', '--mode', 'regular'],
  ['blackjack', '--players', 'Noah,Zoë'],
  LADDER,
  LEARNER,
];

/** When a kill falls. Each table goes round these. Windows cannot stop a process. */
const MOMENTS = [
  process.platform === 'win32' ? 'play' : 'after a stop',
  ...['upgrade', 'start-up', 'play', 'play', 'play', 'play', 'upgrade', 'play', 'upgrade'],
];

/** On the ladder, half of the kills are aimed at an event's end and the next one's entry. */
const LADDER_MOMENTS = MOMENTS.map((moment, turn) =>
  turn % 2 ? 'ending' : moment.replace('upgrade', 'play'),
);

/** How long after its moment a kill may fall, in ms, where that is not `USUAL_SPAN`. */
const SPANS: Record<string, number> = { upgrade: 100, ending: 30 };
const USUAL_SPAN = 400;
/** Its first answers wait for the solver, so it needs longer to get far. */
const LEARNER_SPAN = 2000;

const FIXTURES = 'electron/host/saves/testing/fixtures';
const OLD_FOLDERS = ['format-1', 'format-2-full', 'format-1-open-duel', 'format-2-open-round'];

/** An answer that does not fit is asked again, so this cycle gets through any question. */
const ANSWERS = '10\n1\n2\ny\nn\nn\ns\n'.repeat(2000);

/** With the second writer's own patience, longer than a lock that lapses would last. */
const STOP_MS = 3000;

export async function killRepeatedly(kills: number, seed: string): Promise<KillCounts> {
  assert(Number.isInteger(kills) && kills > 0, 'The number of kills is a whole number above 0.');
  const counts = structuredClone(NO_COUNTS);
  await Promise.all(
    TABLES.map(async (table, lane) => {
      const folder = await newFolder();
      const random = new SeededRandom(hashOf(`${seed} ${lane}`));
      for (let turn = 0; lane + turn * TABLES.length < kills;) {
        const moments = table === LADDER ? LADDER_MOMENTS : MOMENTS;
        const moment = moments[(lane + turn) % moments.length] as string;
        const fixture = OLD_FOLDERS[(lane + (turn >> 2)) % OLD_FOLDERS.length] as string;
        const wasKilled = await (moment === 'upgrade'
          ? killInUpgrade(fixture, { table, moment, random, counts })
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

async function formatOf(folder: string): Promise<number> {
  return versionOf(JSON.parse(await readFile(join(folder, PROFILE_FILE), 'utf8')));
}

async function killInUpgrade(fixture: string, trial: Omit<Trial, 'folder'>): Promise<boolean> {
  const { counts } = trial;
  const folder = await newFolder();
  await cp(join(FIXTURES, fixture), folder, { recursive: true });
  const format = (await formatOf(folder)) as 1 | 2;
  const { profile } = await readSnapshot(folder);
  const facts: Facts = new Map([...(await factsIn(folder)), ...(await oldDaysIn(folder))]);
  // `play` alone resumes an open round, but the terminal does not play an event.
  const resumer = profile.tournament ? LADDER : [];
  const table = profile.openRound && trial.table !== LEARNER ? resumer : trial.table;
  const { reports, wasKilled } = await playUntilKilled({ ...trial, folder, table });
  if (wasKilled) {
    counts[`format${format}`]++;
    if ((await formatOf(folder)) > format) counts.upgraded++;
    else if (existsSync(join(folder, SPARE_FOLDER))) counts.halfUpgraded++;
  }
  await inspect({ ...trial, folder, before: { lines: profile.history.lines, facts }, reports });
  await rm(folder, { recursive: true });
  return wasKilled;
}

async function killAndInspect(trial: Trial): Promise<boolean> {
  const { lines } = (await readSnapshot(trial.folder)).profile.history;
  const before = { lines, facts: await factsIn(trial.folder) };
  const { reports, wasKilled } = await playUntilKilled(trial);
  await inspect({ ...trial, before, reports });
  return wasKilled;
}

interface Run {
  reports: Report[];
  /** False if a match came to its end first. */
  wasKilled: boolean;
}

async function startPlay({ folder, table }: Trial): Promise<ChildProcessWithoutNullStreams> {
  // Whoever goes broke may leave. A round without them is resumed by `play` alone.
  const seats = (await readSnapshot(folder)).profile.openRound?.setup.seats.length ?? Infinity;
  const asked = seats < (table[2]?.split(',').length ?? 0) ? [] : table;
  const args =
    table === LADDER || table === LEARNER
      ? ['--import', 'tsx', ...table, folder]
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
    // The lock comes well before the first file of the upgrade.
    const began = new Promise<void>((resolve) =>
      watcher.on('change', (_, file) => file !== LOCK_FILE && resolve()),
    );
    await Promise.race([began, exit]).finally(() => watcher.close());
  } else if (moment !== 'start-up') await Promise.race([spoke, exit]);
  await delay(random.below(SPANS[moment] ?? (trial.table === LEARNER ? LEARNER_SPAN : USUAL_SPAN)));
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
  return { reports: lines.map((line) => JSON.parse(line) as Report), wasKilled };
}
