/** Times the built coach in its worker thread, as the app calls it. Each cold start gets a new one. */
import { monitorEventLoopDelay } from 'node:perf_hooks';
import { DEFAULT_RULES } from '#engine/games/blackjack/rules.ts';
import { dealtHands } from '#engine/games/blackjack/solver/testing/dealt.ts';
import type { Coach } from '#engine/coach.ts';
import { dealtPositions, duelPosition, seeded } from '#engine/testing/positions.ts';
import { Thread, type Promised } from '#host/threads/thread.ts';
import type { Position } from '#shared/game.ts';
import { TIE_RULES } from '#shared/games/goldduke/types.ts';
import { AGES } from '#shared/games/twenty-one/types.ts';

const COLD_RUNS = 7;
const FRAME = 16;

/** A `Thread` looks beside its own module, which here is the source. */
const BUILT_COACH = '../../../out/main/coach';

async function timed(work: () => Promise<unknown>): Promise<number> {
  const start = performance.now();
  await work();
  return performance.now() - start;
}

/** Over every thread, the compiler's and the collector's too: what one core would take. */
async function cpuTimed(work: () => Promise<unknown>): Promise<number> {
  const start = process.cpuUsage();
  await work();
  const { user, system } = process.cpuUsage(start);
  return (user + system) / 1000;
}

function percentile(times: number[], share: number): number {
  return times.toSorted((a, b) => a - b)[Math.ceil(times.length * share) - 1] ?? NaN;
}

function report(what: string, time: number, target?: number): void {
  const verdict = target ? `  target ${target} ms: ${time <= target ? 'met' : 'MISSED'}` : '';
  console.log(`${what.padEnd(62)}${time.toFixed(2).padStart(9)} ms${verdict}`);
}

/** The thread has started, and has solved nothing, when `work` begins. */
async function withNewCoach<Result>(
  work: (coach: Promised<Coach>) => Promise<Result>,
): Promise<Result> {
  const thread = new Thread<Coach>(BUILT_COACH);
  try {
    await thread.api.move('casual', duelPosition());
    return await work(thread.api);
  } finally {
    await thread.close();
  }
}

async function fromCold(
  work: (coach: Promised<Coach>) => Promise<unknown>,
  clock = timed,
): Promise<number> {
  const times: number[] = [];
  while (times.length < COLD_RUNS) {
    times.push(await withNewCoach((coach) => clock(() => work(coach))));
  }
  return percentile(times, 0.5);
}

async function timeHints(
  coach: Promised<Coach>,
  positions: Position[],
  clock = timed,
): Promise<number[]> {
  const times: number[] = [];
  for (const position of positions) times.push(await clock(() => coach.advise(position)));
  return times;
}

const hints = await withNewCoach((coach) => timeHints(coach, dealtPositions('benchmark', 1400)));
report(`GoldDuke hint, median of ${hints.length} at 1 to 7 seats`, percentile(hints, 0.5));
report('GoldDuke hint, 99th percentile', percentile(hints, 0.99), FRAME);

const wholeGame = await fromCold(async (coach) => {
  for (const ties of TIE_RULES) await coach.strategy({ game: 'goldduke', topic: { ties } });
});
report('All of GoldDuke from cold, under both rules for ties', wholeGame, 300);

const delay = monitorEventLoopDelay({ resolution: 1 });
delay.enable();
for (const leader of AGES) {
  for (const follower of AGES) {
    const time = await fromCold((coach) =>
      coach.strategy({ game: 'twenty-one', topic: { mode: 'hd', leader, follower } }),
    );
    report(`HD pairing from cold, ${leader} leading ${follower}`, time, 1000);
  }
}
delay.disable();
report('Calling thread’s delay meanwhile, 99th percentile', delay.percentile(99) / 1e6, FRAME);

const openings = await withNewCoach(async (coach) => {
  const topic = { mode: 'hd', leader: 'adult', follower: 'adult' } as const;
  await coach.strategy({ game: 'twenty-one', topic });
  const totals = [null, ...Array.from({ length: 199 }, (_, index) => index * 107)];
  return timeHints(
    coach,
    totals.map((against) => duelPosition({ mode: 'hd', against })),
  );
});
report('HD hint with all 121 openings, once solved, median', percentile(openings, 0.5));

const hands = dealtHands(DEFAULT_RULES, seeded('benchmark'), 2000);
const moves = await withNewCoach((coach) => timeHints(coach, hands, cpuTimed));
report(`Blackjack hint, median of ${moves.length}, CPU`, percentile(moves, 0.5), 5);
report('Blackjack hint, 99th percentile, CPU', percentile(moves, 0.99), 100);

for (const [part, what, target] of [
  ['shoe', 'a whole game’s value', 1000],
  ['chart', 'the chart'],
  ['indices', 'the chart and its indices'],
] as const) {
  const topic = { part, rules: DEFAULT_RULES };
  const time = await fromCold((coach) => coach.strategy({ game: 'blackjack', topic }), cpuTimed);
  report(`Blackjack: ${what} from cold, CPU`, time, target);
}
