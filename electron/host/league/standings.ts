/** From scores to ranks. */
import { batchSize, type Played, type Score } from './meeting.ts';

/** A bot that failed has only a name and an error. */
export interface Standing {
  name: string;
  rank: number | null;
  mean: number | null;
  stderr: number | null;
  error: string | null;
}

/** A mean is taken to be uncertain by so many of its standard errors, either way. */
export const MARGIN = 2;

/**
 * A duellist's mean over all its opponents. Every meeting has the same seed, so they are not
 * independent, and the error is found from how the mean of them all varies from batch to batch.
 */
export function scoreOverMeetings(meetings: (Played & { seat: number })[], rounds: number): Score {
  const size = batchSize(rounds);
  const gains = Array.from({ length: Math.ceil(rounds / size) }, (_, batch) => {
    const own = meetings.map(({ batches, seat }) => (batches[batch] ?? 0) * (seat === 0 ? 1 : -1));
    return sumOf(own) / meetings.length;
  });
  const mean = sumOf(gains) / rounds;
  const misses = gains.map((gain, batch) => gain - mean * Math.min(size, rounds - batch * size));
  const variance =
    (sumOf(misses.map((miss) => miss ** 2)) * gains.length) / (gains.length - 1 || 1);
  return { mean, stderr: Math.sqrt(variance) / rounds };
}

function sumOf(values: number[]): number {
  return values.reduce((sum, value) => sum + value, 0);
}

/**
 * The best that is left begins a rank, which those after it share for as long as their margins
 * reach its own. Margins are added, which is safe however the shared cards correlate two scores.
 */
export function standingsOf(
  results: ({ name: string } & (Score | { error: string }))[],
): Standing[] {
  const scored = results.filter((each) => 'mean' in each).sort((a, b) => b.mean - a.mean);
  let leader = { rank: 0, least: Infinity };
  const ranked = scored.map(({ name, mean, stderr }, index): Standing => {
    if (mean + MARGIN * stderr < leader.least) {
      leader = { rank: index + 1, least: mean - MARGIN * stderr };
    }
    return { name, rank: leader.rank, mean, stderr, error: null };
  });
  const failed = results
    .filter((each) => 'error' in each)
    .map(({ name, error }) => ({ name, rank: null, mean: null, stderr: null, error }));
  return [...ranked, ...failed];
}
