/** The built simulator's speed and memory, beside a bare loop of the same game in the same run. */
import { spawnSync } from 'node:child_process';
import { BLOCK_ROUNDS, type Summary } from '#host/simulation/plan.ts';
import { bareBlackjack, bareGoldDuke, type BareLoop } from './simulator/bare-loops.ts';

const MILLION = 1_000_000;
/** Other work on the machine only ever slows a run, so the fastest of a few is the truest. */
const TRIES = 2;

const WATCH_MS = 250;
/** Loaded into the simulator's process, to print its peak memory so far at even intervals. */
const WATCH_MEMORY = `import { isMainThread } from 'node:worker_threads';
if (isMainThread) setInterval(() => console.error(process.resourceUsage().maxRSS), ${WATCH_MS}).unref();`;

/** Its speed, once it has been seen to play the same game as the simulator. */
function timeBare(loop: BareLoop, { mean, stderr, rounds }: Summary): number {
  const start = performance.now();
  let gain = 0;
  // In blocks, as the simulator plays: V8 compiles a function called often better than one long loop.
  for (let block = 0; block < rounds / BLOCK_ROUNDS; block++) gain += loop(block, BLOCK_ROUNDS);
  if (Math.abs(gain / rounds - mean) > 4 * Math.SQRT2 * stderr) {
    throw new Error(`The bare loop plays another game: it returns ${gain / rounds}, not ${mean}.`);
  }
  return (rounds * 1000) / (performance.now() - start);
}

function simulate(what: string, rounds: number, threads = 1): Summary & { peaks: number[] } {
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
  return { ...(JSON.parse(stdout) as Summary), peaks };
}

function report(label: string, figure: string, target = ''): void {
  console.log(`${label.padEnd(52)}${figure.padStart(24)}   ${target}`.trimEnd());
}

const perSecond = (speed: number): string => `${(speed / MILLION).toFixed(2)} M rounds a second`;
const atLeast = (least: number): string => `target: at least ${least.toFixed(2)}`;

/** Reports one thread and two, beside the bare loop if there is one. Targets are in millions. */
function compare(
  label: string,
  what: string,
  rounds: number,
  target: number,
  loop?: BareLoop,
): void {
  const best = { bare: 0, one: 0, two: 0 };
  for (let tried = 0; tried < TRIES; tried++) {
    const alone = simulate(what, rounds);
    best.one = Math.max(best.one, alone.roundsPerSecond);
    best.two = Math.max(best.two, simulate(what, 2 * rounds, 2).roundsPerSecond);
    if (loop) best.bare = Math.max(best.bare, timeBare(loop, alone));
  }
  report(`${label}, one thread`, perSecond(best.one), atLeast(target));
  report('  two threads', perSecond(best.two));
  report('  as a multiple of one thread', (best.two / best.one).toFixed(2), atLeast(1.7));
  if (!loop) return;
  report('  a bare loop', perSecond(best.bare));
  report('  one thread as a multiple of the bare loop', (best.one / best.bare).toFixed(2));
}

/** The first plan has the chart solved. The second starts its thread afresh, as the window's does. */
const FIRST_FIGURES = `import { planBlackjack } from 'goldduke';
await planBlackjack({ rounds: 1, threads: 1 });
const [start, stopper, times] = [performance.now(), new AbortController(), []];
const onProgress = ({ gainPerHour, stderrPerHour }) => {
  times.push(performance.now() - start);
  if (gainPerHour > 3 * stderrPerHour) stopper.abort();
};
await planBlackjack({ seed: 1, threads: 1, onProgress, signal: stopper.signal });
console.log(JSON.stringify([times[0], times.at(-1)]));`;

function timePlanner(): void {
  const args = ['--input-type=module', '--eval', FIRST_FIGURES];
  const { status, stdout, stderr } = spawnSync(process.execPath, args, { encoding: 'utf8' });
  if (status !== 0) throw new Error(stderr);
  const [first, sure] = (JSON.parse(stdout) as number[]).map((ms) => `${(ms / 1000).toFixed(2)} s`);
  report('Planner, from the solved chart to first figures', `${first}`, 'target: at most 2 s');
  report('  to a gain that it is sure of', `${sure}`);
}

const CHART = 'goldduke --player chart';
const DUEL = 'twenty-one --players adult:perfect,youth:perfect';
const BLACKJACK = 'blackjack --player';
const KERNEL_TARGET = 10;
const AWKWARD =
  '--decks 1 --pays 6:5 --soft17 hit --peek no --surrender yes --original-bets-only yes --charlie 5 --hit-split-aces yes';

compare('Blackjack, chart', `${BLACKJACK} chart`, 20 * MILLION, KERNEL_TARGET, bareBlackjack);
compare('Blackjack, counter', `${BLACKJACK} counter`, 20 * MILLION, KERNEL_TARGET);
for (const [label, what] of [
  ['chart, awkward rules', `chart ${AWKWARD}`],
  ['counter, awkward rules, Halves', `counter ${AWKWARD} --count halves`],
  ['counter, eight decks, KO', 'counter --decks 8 --count ko'],
  ['counter, shuffled every round', 'counter --penetration 0'],
] as const) {
  const { roundsPerSecond } = simulate(`${BLACKJACK} ${what}`, 20 * MILLION);
  report(`Blackjack, ${label}`, perSecond(roundsPerSecond), atLeast(KERNEL_TARGET));
}
// Each of its decisions is solved afresh, from the cards left.
const solving = simulate(`${BLACKJACK} perfect`, 5000).roundsPerSecond;
report('Blackjack, perfect', `${solving.toLocaleString('en-GB')} rounds a second`);
timePlanner();

compare('GoldDuke, chart', CHART, 10 * MILLION, 4.5, bareGoldDuke);
for (const [label, what, rounds] of [
  ['Blackjack, the example bot', `${BLACKJACK} docs/examples/blackjack-bot.mjs`, MILLION],
  ['GoldDuke, perfect', 'goldduke --player perfect', 2 * MILLION],
  ['Duel, regular, perfect', DUEL, MILLION],
  ['Duel, HD, perfect', `${DUEL} --mode hd`, MILLION / 2],
] as const) {
  report(label, perSecond(simulate(what, rounds).roundsPerSecond));
}

// V8 enlarges its nursery over the first tens of millions of rounds, so memory needs a long run.
for (const [label, what, rounds] of [
  ['Blackjack, counter', `${BLACKJACK} counter`, 200 * MILLION],
  ['GoldDuke, chart', CHART, 100 * MILLION],
] as const) {
  const { peaks, roundsPerSecond } = simulate(what, rounds, 2);
  // Those before these were taken while the game was solved.
  const inPlay = peaks.slice(-Math.ceil((rounds * 1000) / roundsPerSecond / WATCH_MS));
  for (const share of [0.1, 0.5, 1]) {
    const megabytes = inPlay[Math.ceil(inPlay.length * share) - 1] ?? NaN;
    report(
      `${label}: peak memory after ${(share * rounds) / MILLION} M rounds`,
      `${megabytes.toFixed(0)} MB`,
      share === 1 ? 'target: level with the last' : '',
    );
  }
}
