/** Shares a simulation's blocks among worker threads, and adds up what they find. */
import { OUTCOMES } from '#shared/games.ts';
import { Refusal } from '#shared/refusal.ts';
import { Background, type Promised } from '../background.ts';
import type { BlockPlayer, Fault } from './block-player.ts';
import { BLOCK_ROUNDS, type Plan, type Summary, type Tally } from './plan.ts';

export interface Run {
  rounds: number;
  seed: string;
  /** The most to use: a thread with no block to play is not started. */
  threads: number;
  onProgress?: (played: number) => void;
}

/** A thread has its next block in hand as it finishes one, so it never waits for this thread. */
const BLOCKS_IN_HAND = 2;

export async function runSimulation(plan: Plan, run: Run): Promise<Summary> {
  const { rounds, seed } = run;
  const length = Math.min(run.threads, Math.ceil(rounds / BLOCK_ROUNDS));
  const threads = Array.from({ length }, () => new Background<BlockPlayer>('simulator'));
  const players = threads.map(({ api }) => api);
  try {
    run.onProgress?.(0);
    await Promise.all(players.map((player) => player.prepare(plan)));
    const start = performance.now();
    const tally = await playBlocks(players, run);
    const roundsPerSecond = Math.round((rounds * 1000) / (performance.now() - start));
    const exact = (await players[0]?.exactMean(rounds)) ?? null;
    const { mean, stderr, shares } = statisticsOf(tally, rounds);
    return { rounds, mean, stderr, roundsPerSecond, exact, shares, seed, threads: length };
  } finally {
    await Promise.all(threads.map((thread) => thread.close()));
  }
}

/** Blocks go out in order and each is waited for, so the earliest fault is always among those met. */
async function playBlocks(
  players: Promised<BlockPlayer>[],
  { rounds, seed, onProgress }: Run,
): Promise<Tally> {
  const tally: Tally = { win: 0, push: 0, lose: 0 };
  const faults: Fault[] = [];
  let next = 0;
  const feed = async (player: Promised<BlockPlayer>): Promise<void> => {
    while (next * BLOCK_ROUNDS < rounds && faults.length === 0) {
      const size = Math.min(BLOCK_ROUNDS, rounds - next * BLOCK_ROUNDS);
      const result = await player.play(seed, next++, size);
      if ('round' in result) faults.push(result);
      else for (const outcome of OUTCOMES) tally[outcome] += result[outcome];
      onProgress?.(tally.win + tally.push + tally.lose);
    }
  };
  await Promise.all(Array.from({ length: BLOCKS_IN_HAND }).flatMap(() => players.map(feed)));
  const [fault] = faults.sort((first, second) => first.round - second.round);
  if (fault) throw new Refusal(`In round ${fault.round} of seed ${seed}, ${fault.message}`);
  return tally;
}

/** A round gains 1, 0 or −1, so the counts alone give the variance. */
function statisticsOf(
  { win, push, lose }: Tally,
  rounds: number,
): Pick<Summary, 'mean' | 'stderr' | 'shares'> {
  const mean = (win - lose) / rounds;
  const spread = (win + lose) / rounds - mean ** 2;
  const stderr = rounds > 1 ? Math.sqrt(spread / (rounds - 1)) : 0;
  return { mean, stderr, shares: { win: win / rounds, push: push / rounds, lose: lose / rounds } };
}
