/** Plays a tally's rounds. */
import { MIN_BET } from '#engine/money.ts';
import type { KeyedSums } from '#engine/solver.ts';
import type { Tally } from '#shared/tally.ts';
import type { Plan } from './plan.ts';
import { playBlocks, threadsFor, type Run } from './simulation.ts';
import { mergeKeyed } from './statistics.ts';

export interface TallyRun extends Pick<Run, 'rounds' | 'seed' | 'threads'> {
  /** Is given the tally so far: after the first block, and then a few times a second. */
  onProgress?: (tally: Tally) => void;
  /** Stops it at once, even while the game is being solved. It then gives the tally so far. */
  signal?: AbortSignal;
}

const PROGRESS_MS = 200;

/** For a built-in player whose game tallies it. All the work is done on other threads. */
export async function runTally(
  plan: Plan,
  { onProgress, signal, ...run }: TallyRun,
): Promise<Tally> {
  let sums: KeyedSums[] = [];
  const threads = threadsFor(run);
  const players = threads.map(({ api }) => api);
  const stop = (): void => threads.forEach((thread) => void thread.close());
  let toldAt = -Infinity;
  signal?.addEventListener('abort', stop);
  try {
    signal?.throwIfAborted();
    await Promise.all(players.map((player) => player.prepare(plan)));
    signal?.throwIfAborted();
    await playBlocks(players, run, ({ keyed }) => {
      signal?.throwIfAborted();
      if (!keyed) throw new Error('This player’s rounds are not tallied.');
      sums = mergeKeyed([...sums, ...keyed]);
      if (!onProgress || performance.now() < toldAt + PROGRESS_MS) return;
      toldAt = performance.now();
      onProgress(tallyOf(sums));
    });
  } catch (error) {
    if (!signal?.aborted) throw error;
  } finally {
    signal?.removeEventListener('abort', stop);
    stop();
  }
  return tallyOf(sums);
}

function tallyOf(sums: KeyedSums[]): Tally {
  const rows = sums.map(({ key, rounds, net, squares }) => ({
    key,
    rounds,
    gain: net / MIN_BET,
    squares: squares / MIN_BET ** 2,
  }));
  rows.sort((first, second) => first.key - second.key);
  return { rounds: rows.reduce((sum, { rounds }) => sum + rounds, 0), rows };
}
