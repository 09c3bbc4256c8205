import { randomInt } from 'node:crypto';
import { availableParallelism } from 'node:os';
import { MOST_THREADS } from './plan.ts';

export interface RunChoices {
  seed: string;
  threads: number;
}

/** Unless they are chosen: a fresh seed that is short enough to type again, and a thread a core. */
export function withUsualRun({
  seed = String(randomInt(1e9)),
  threads = Math.min(availableParallelism(), MOST_THREADS),
}: Partial<RunChoices>): RunChoices {
  return { seed, threads };
}
