import assert from 'node:assert/strict';
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtemp, readdir, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { setTimeout as delay } from 'node:timers/promises';
import type { Random } from '#engine/random.ts';
import { FolderStore } from '#host/saves/folder-store.ts';
import { readHistory } from '#host/saves/history-reader.ts';
import { hashOf, SeededRandom } from '#host/seeds.ts';
import { verifyHistory } from '#host/review/verify.ts';

export interface KillCounts {
  kills: number;
  rounds: number;
  /** Rounds that were saved, but killed before they were printed. */
  unreported: number;
  openRounds: number;
  /** Kills that left the temporary file of a save. */
  midSave: number;
}

/** Each has a profile of its own, so that they wait out their locks side by side. */
const TABLES = [
  ['goldduke', '--players', 'Noah'],
  ['goldduke', '--players', 'Noah,Zoë,Ada:dealer'],
  ['twenty-one', '--players', 'Noah:youth,Zoë:adult', '--mode', 'hd'],
  ['twenty-one', '--players', 'Noah:adult,Ada:adult:casual', '--mode', 'regular'],
];

/** An answer that does not fit is asked again, so this cycle gets through any question. */
const ANSWERS = '10\n1\n2\ny\nn\nn\n'.repeat(2000);

const EXPECTED_FILES = /^(history|profile\.json(\.tmp)?)$/;

export async function killRepeatedly(kills: number, seed: string): Promise<KillCounts> {
  assert(Number.isInteger(kills) && kills > 0, 'The number of kills is a whole number above 0.');
  const counts = { kills: 0, rounds: 0, unreported: 0, openRounds: 0, midSave: 0 };
  await Promise.all(
    TABLES.map(async (table, lane) => {
      const folder = await mkdtemp(join(tmpdir(), 'goldduke-kill-'));
      const random = new SeededRandom(hashOf(`${seed} ${lane}`));
      let rounds = 0;
      for (let kill = lane; kill < kills;) {
        const { reported, wasKilled } = await playUntilKilled(folder, table, random);
        rounds = await inspect(folder, rounds, reported, counts);
        if (!wasKilled) continue;
        counts.kills++;
        kill += TABLES.length;
      }
      await rm(folder, { recursive: true });
    }),
  );
  return counts;
}

interface Run {
  /** The bankrolls after each round that the process printed. */
  reported: number[][];
  /** False if a match came to its end first. */
  wasKilled: boolean;
}

async function playUntilKilled(folder: string, table: string[], random: Random): Promise<Run> {
  const player = spawn(process.execPath, [
    'out/main/cli.js',
    'play',
    ...table,
    '--json',
    '--profile',
    folder,
  ]);
  const [output, prompts, exit] = [text(player.stdout), text(player.stderr), once(player, 'exit')];
  // The pipe breaks when the process is killed.
  player.stdin.on('error', () => undefined).write(ANSWERS);
  // Most kills wait for the first round; the rest fall wherever they may in the start-up.
  if (random.below(10) > 0) await Promise.race([once(player.stdout, 'readable'), exit]);
  await delay(random.below(400));
  player.kill('SIGKILL');
  await exit;
  const wasKilled = player.signalCode === 'SIGKILL';
  const lines = (await output).split('\n').slice(0, -1);
  const endedWell = player.exitCode === 0 && lines.length > 0;
  assert(wasKilled || endedWell, `It stopped by itself: ${(await prompts).slice(-300)}`);
  const reported = lines.map((line) =>
    (JSON.parse(line) as { seats: { bankroll: number }[] }).seats.map(({ bankroll }) => bankroll),
  );
  return { reported, wasKilled };
}

/** Gives the number of rounds that the profile now holds. */
async function inspect(
  folder: string,
  before: number,
  reported: number[][],
  counts: KillCounts,
): Promise<number> {
  const store = new FolderStore(folder);
  const { history, notice, openRound } = await store.read().finally(() => store.close());
  assert.equal(notice, null, `The profile in ${folder} had to be rebuilt.`);
  assert.deepEqual(await verifyHistory(folder), { rounds: history.rounds, problems: [] });

  const saved: number[][] = [];
  for await (const entry of readHistory(folder, history.lines)) {
    if (entry.type === 'round' && entry.round > before)
      saved.push(entry.results.map(({ cash }) => cash));
  }
  assert.deepEqual(saved.slice(0, reported.length), reported, `${folder} lost a reported round.`);

  const files = await readdir(folder);
  assert.deepEqual(
    files.filter((file) => !EXPECTED_FILES.test(file)),
    [],
  );

  counts.rounds += saved.length;
  counts.unreported += saved.length - reported.length;
  if (openRound) counts.openRounds++;
  if (files.includes('profile.json.tmp')) counts.midSave++;
  return history.rounds;
}
