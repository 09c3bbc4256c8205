import { withUsualRun, type RunChoices } from '#host/simulation/usual-run.ts';
import { UsageError } from './usage.ts';

/** `--seed` and `--threads`, which each command that plays many rounds takes. */
export function readRun({ seed, threads }: Partial<RunChoices>): RunChoices {
  if (seed?.trim() === '') throw new UsageError('--seed needs a number or a word.');
  return withUsualRun({ seed: seed?.trim(), threads });
}
