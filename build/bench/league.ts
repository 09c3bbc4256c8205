/** What a class of thirty one-line bots costs the built league, in each game or in that of `--game`. */
import { spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import type { Standing } from '#host/league/standings.ts';

const PUPILS = 30;
const TARGET = 'target: under 60 s';

const CLASSES: [game: string, rounds: number, bot: (stop: number) => string, target?: string][] = [
  ['goldduke', 100_000, (stop) => `({ total }) => (total < ${stop} ? 1 : 0)`, TARGET],
  [
    'blackjack',
    100_000,
    (stop) =>
      `({ step, total }) => step === 'play' ? (total < ${stop} ? 'hit' : 'stand') : 'decline'`,
    TARGET,
  ],
  [
    'twenty-one',
    10_000,
    (stop) =>
      `({ step, total }) => step === 'opening' ? { dependent: 0, attack: 2 } : +(step === 'attack' && total < ${stop})`,
  ],
];

/** A shell's `times` counts the CPU time of a program and of all the processes that it waited for. */
function measure(game: string, folder: string, rounds: number): { wall: number; cpu: number } {
  const args = [
    'out/main/cli.js',
    'league',
    game,
    folder,
    `--rounds=${rounds}`,
    '--seed=1',
    '--json',
  ];
  const start = performance.now();
  const { status, stdout, stderr } = spawnSync(
    'sh',
    ['-c', '"$@" && times', 'sh', process.execPath, ...args],
    { encoding: 'utf8' },
  );
  const wall = (performance.now() - start) / 1000;
  if (status !== 0) throw new Error(stderr);
  const [table = '', , children = ''] = stdout.split('\n');
  const failed = (JSON.parse(table) as Standing[]).find(({ error }) => error);
  if (failed) throw new Error(`${failed.name} failed: ${failed.error}`);
  const times = [...children.matchAll(/(\d+)m([\d.]+)s/g)];
  return { wall, cpu: times.reduce((sum, [, m, s]) => sum + 60 * Number(m) + Number(s), 0) };
}

const { values } = parseArgs({ options: { game: { type: 'string' } }, strict: false });
for (const [game, rounds, bot, target = ''] of CLASSES) {
  if (values.game && values.game !== game) continue;
  const folder = mkdtempSync(join(tmpdir(), 'goldduke-league-'));
  try {
    for (let pupil = 0; pupil < PUPILS; pupil++) {
      writeFileSync(join(folder, `pupil ${pupil}.mjs`), `export default ${bot(12 + (pupil % 9))};`);
    }
    const { wall, cpu } = measure(game, folder, rounds);
    const label = `${game}, ${PUPILS} bots, ${rounds.toLocaleString('en-GB')} rounds`;
    const figures = `${wall.toFixed(1)} s, and ${cpu.toFixed(1)} s of CPU`;
    console.log(`${label.padEnd(40)}${figures.padStart(30)}   ${target}`.trimEnd());
  } finally {
    rmSync(folder, { recursive: true });
  }
}
