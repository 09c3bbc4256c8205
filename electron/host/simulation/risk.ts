/** What people plan with, from a simulation's summary. Money is in smallest bets. */
import type { Summary } from './plan.ts';

type Sample = Pick<Summary, 'rounds' | 'mean' | 'stderr'>;

function varianceOf({ rounds, stderr }: Sample): number {
  return stderr ** 2 * rounds;
}

/** The gain over so many rounds and its standard deviation, if rounds are uncorrelated. */
export function gainOver(rounds: number, sample: Sample): { gain: number; deviation: number } {
  return { gain: rounds * sample.mean, deviation: Math.sqrt(rounds * varianceOf(sample)) };
}

/**
 * The chance of ever losing the bankroll, in play without end at the same stakes: that of a
 * Brownian motion with the sample's mean and variance. With no edge, ruin is certain.
 */
export function riskOfRuin(bankroll: number, sample: Sample): number {
  return sample.mean > 0 ? Math.exp((-2 * sample.mean * bankroll) / varianceOf(sample)) : 1;
}
