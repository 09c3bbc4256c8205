/** Shares a simulation's blocks among worker threads, and adds up what they find. */
import { Refusal } from '#shared/refusal.ts';
import { SHELF } from '../threads/shelf.ts';
import { Thread, type Promised } from '../threads/thread.ts';
import type { BlockPlayer, Fault } from './block-player.ts';
import { newPulse, watching, type Watch } from './bot-watch.ts';
import { BLOCK_ROUNDS, type Plan, type Summary } from './plan.ts';
import { addSums, NO_ROUNDS, statisticsOf, type ResultSums } from './statistics.ts';

export interface Run extends Watch {
  rounds: number;
  seed: string;
  /** The most to use: a thread with no block to play is not started. */
  threads: number;
  onProgress?: (played: number) => void;
}

/** A thread has its next block in hand as it finishes one, so it never waits for this thread. */
const BLOCKS_IN_HAND = 2;
/** A kernel plays a block so fast that a message for each would cost a tenth of the time. */
const KERNEL_BLOCKS = 10;
const LONG_RUN = 10_000_000;

/** Whichever of them first needs a game solved does so for all, unless the coach already has. */
export function threadsFor({
  rounds,
  threads,
}: Pick<Run, 'rounds' | 'threads'>): Thread<BlockPlayer>[] {
  const length = Math.min(threads, Math.ceil(rounds / BLOCK_ROUNDS));
  return Array.from({ length }, () => new Thread<BlockPlayer>('simulator', SHELF));
}

export async function runSimulation(plan: Plan, run: Run): Promise<Summary> {
  const { rounds, seed } = run;
  const threads = threadsFor(run);
  const players = threads.map(({ api }) => api);
  const pulses = threads.map(newPulse);
  try {
    run.onProgress?.(0);
    const prepared = players.map((player, index) => player.prepare(plan, pulses[index]));
    await watching(Promise.all(prepared), pulses, plan, 'loaded', run);
    const exact = (await players[0]?.exactMean(rounds)) ?? null;
    // V8's flags hold for every thread.
    if (rounds >= LONG_RUN) await players[0]?.compileForLongRun();
    const start = performance.now();
    const sums = await watching(playBlocks(players, run), pulses, plan, 'answered', run);
    const roundsPerSecond = Math.round((rounds * 1000) / (performance.now() - start));
    const { mean, stderr, shares } = statisticsOf(sums);
    return {
      rounds: sums.rounds,
      mean,
      stderr,
      roundsPerSecond,
      exact,
      shares,
      seed,
      threads: threads.length,
    };
  } finally {
    // A thread that a bot holds in a system call cannot be stopped, so none is waited for.
    for (const thread of threads) void thread.close();
  }
}

/** Blocks go out in order and each is waited for, so the earliest fault is always among those met. */
export async function playBlocks(
  players: Promised<BlockPlayer>[],
  { rounds, seed, onProgress }: Pick<Run, 'rounds' | 'seed' | 'onProgress'>,
  onBlock?: (block: ResultSums) => void,
): Promise<ResultSums> {
  let sums = NO_ROUNDS;
  const faults: Fault[] = [];
  let [next, atOnce] = [0, 1];
  const feed = async (player: Promised<BlockPlayer>): Promise<void> => {
    while (next * BLOCK_ROUNDS < rounds && faults.length === 0) {
      const block = next;
      next += atOnce;
      const size = Math.min(atOnce * BLOCK_ROUNDS, rounds - block * BLOCK_ROUNDS);
      const result = await player.play(seed, block, size);
      if ('round' in result) faults.push(result);
      else {
        sums = addSums(sums, result);
        if (result.keyed) atOnce = KERNEL_BLOCKS;
        onBlock?.(result);
      }
      onProgress?.(sums.rounds);
    }
  };
  await Promise.all(Array.from({ length: BLOCKS_IN_HAND }).flatMap(() => players.map(feed)));
  const [fault] = faults.sort((first, second) => first.round - second.round);
  if (fault) throw new Refusal(`In round ${fault.round} of seed ${seed}, ${fault.message}`);
  return sums;
}
