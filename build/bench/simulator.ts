/** The built simulator's speed and memory, beside a bare loop of the same game in the same run. */
import { spawnSync } from 'node:child_process';
import { NEW_DECK } from '#engine/cards/deck.ts';
import { DEALER_DRAWS_TO, TARGET } from '#engine/games/goldduke/rules.ts';
import { GoldDukeSolver } from '#engine/games/goldduke/solver/solver.ts';
import { RANDOM_BATCH } from '#host/simulation/block-player.ts';
import { BLOCK_ROUNDS, type Summary } from '#host/simulation/plan.ts';
import { hashOf, SeededRandom } from '#host/seeds.ts';

const ROUNDS = 10_000_000;
/** Other work on the machine only ever slows a run, so the fastest of a few is the truest. */
const TRIES = 3;
/** V8 enlarges its nursery over the first tens of millions of rounds, so memory needs a long run. */
const LONG_RUN = 200_000_000;

/** Loaded into the simulator's process, to print its peak memory so far at even intervals. */
const WATCH_MEMORY = `import { isMainThread } from 'node:worker_threads';
if (isMainThread) setInterval(() => console.error(process.resourceUsage().maxRSS), 500).unref();`;

const { chart, returns } = new GoldDukeSolver().strategy('push');

/** The chart's game over a typed array, with the simulator's random numbers and nothing else of it. */
function bareLoop(seed: string, rounds: number): number {
  const [target, dealerDrawsTo] = [TARGET, DEALER_DRAWS_TO];
  const random = new SeededRandom(seed, RANDOM_BATCH);
  const deck = Uint8Array.from(NEW_DECK, ({ points }) => points);
  const drawsTo = new Uint8Array(target);
  for (const column of chart) drawsTo[column.up] = column.drawsTo;
  const draw = (top: number): number => {
    const chosen = top + random.below(deck.length - top);
    const card = deck[chosen] as number;
    deck[chosen] = deck[top] as number;
    return (deck[top] = card);
  };
  let gain = 0;
  for (let round = 0; round < rounds; round++) {
    let player = draw(0) + draw(1);
    const up = draw(2);
    let dealer = up + draw(3);
    let top = 4;
    while (player <= (drawsTo[up] as number)) player += draw(top++);
    while (dealer <= dealerDrawsTo) dealer += draw(top++);
    gain += player > target ? -1 : dealer > target ? 1 : Math.sign(player - dealer);
  }
  return gain;
}

function baseline(): number {
  const start = performance.now();
  let mean = 0;
  // In blocks, as the simulator plays: V8 compiles a function called often better than one long loop.
  for (let played = 0; played < ROUNDS; played += BLOCK_ROUNDS) {
    mean += bareLoop(hashOf(String(played)), BLOCK_ROUNDS) / ROUNDS;
  }
  if (Math.abs(mean - returns.chart) > 4 / Math.sqrt(ROUNDS)) {
    throw new Error(`The bare loop plays another game: it returns ${mean}.`);
  }
  return (ROUNDS * 1000) / (performance.now() - start);
}

function simulate(what: string, rounds: number, threads = 1): { speed: number; peaks: number[] } {
  const command = `out/main/cli.js simulate ${what} --rounds ${rounds} --threads ${threads} --json`;
  const args = [
    '--import',
    `data:text/javascript,${encodeURIComponent(WATCH_MEMORY)}`,
    ...command.split(' '),
  ];
  const { status, stdout, stderr } = spawnSync(process.execPath, args, { encoding: 'utf8' });
  if (status !== 0) throw new Error(stderr);
  const peaks = stderr
    .trim()
    .split('\n')
    .map((kilobytes) => Number(kilobytes) / 1024);
  return { speed: (JSON.parse(stdout) as Summary).roundsPerSecond, peaks };
}

function report(label: string, figure: string, target = ''): void {
  console.log(`${label.padEnd(36)}${figure.padStart(24)}   ${target}`.trimEnd());
}

const CHART = 'goldduke --player chart';
const DUEL = 'twenty-one --players adult:perfect,youth:perfect';
const BLACKJACK = 'blackjack --player';
const perSecond = (speed: number): string => `${(speed / 1e6).toFixed(2)} M rounds a second`;

const best = { bare: 0, one: 0, two: 0, blackjack: 0 };
for (let tried = 0; tried < TRIES; tried++) {
  best.bare = Math.max(best.bare, baseline());
  best.one = Math.max(best.one, simulate(CHART, ROUNDS).speed);
  best.two = Math.max(best.two, simulate(CHART, 2 * ROUNDS, 2).speed);
  best.blackjack = Math.max(best.blackjack, simulate(`${BLACKJACK} chart`, ROUNDS).speed);
}
report('Bare loop', perSecond(best.bare));
report('chart, one thread', perSecond(best.one), 'target: at least 4.50');
report('  as a share of the bare loop', (best.one / best.bare).toFixed(2), 'target: at least 0.20');
report('chart, two threads', perSecond(best.two));
report('  as a multiple of one thread', (best.two / best.one).toFixed(2), 'target: at least 1.70');

for (const [label, what] of [
  ['perfect, one thread', 'goldduke --player perfect'],
  ['Duel, regular, perfect, one thread', DUEL],
  ['Duel, HD, perfect, one thread', `${DUEL} --mode hd`],
] as const) {
  report(label, perSecond(simulate(what, ROUNDS / 5).speed));
}

report('Blackjack, chart, one thread', perSecond(best.blackjack), 'target: at least 2.50');
report('Blackjack, counter, one thread', perSecond(simulate(`${BLACKJACK} counter`, ROUNDS).speed));
// Each of its decisions is solved afresh, from the cards left.
const { speed: solving } = simulate(`${BLACKJACK} perfect`, ROUNDS / 1000);
report('Blackjack, perfect, one thread', `${solving.toLocaleString('en-GB')} rounds a second`);

const { peaks } = simulate(CHART, LONG_RUN);
for (const share of [0.05, 0.5, 1]) {
  const megabytes = peaks[Math.ceil(peaks.length * share) - 1] ?? NaN;
  const label = `Peak memory after ${(share * LONG_RUN) / 1e6} M rounds`;
  report(label, `${megabytes.toFixed(0)} MB`, share === 1 ? 'target: level with the last' : '');
}
