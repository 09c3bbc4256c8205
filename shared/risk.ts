/** What becomes of a bankroll at fixed stakes, taken as a Brownian motion that ends at nothing. */

/** A round's gain, in the bankroll's unit. */
export interface Walk {
  mean: number;
  variance: number;
}

const TERMS = 80;
/** Below this the series is the quicker to converge, and above it the continued fraction. */
const SERIES_ENDS = 3;
const HALVINGS = 40;
/** In standard deviations: no outcome that is asked for lies further out. */
const FARTHEST = 10;

/** `exp(scale)` times the normal distribution's share below `z`. Either alone may overflow. */
function scaledShareBelow(z: number, scale: number = 0): number {
  if (z > 0) return Math.exp(scale) - scaledShareBelow(-z, scale);
  const density = Math.exp(scale - z ** 2 / 2) / Math.sqrt(2 * Math.PI);
  let rest = 0;
  if (z > -SERIES_ENDS) {
    for (let term = TERMS; term > 0; term--) rest = (z ** 2 * (1 + rest)) / (2 * term + 1);
    return Math.exp(scale) / 2 + density * z * (1 + rest);
  }
  for (let term = TERMS; term > 0; term--) rest = term / (rest - z);
  return density / (rest - z);
}

/** In play without end. With no edge, ruin is certain. */
export function riskOfRuin({ mean, variance }: Walk, bankroll: number): number {
  return mean > 0 ? Math.exp((-2 * mean * bankroll) / variance) : 1;
}

/** The bankroll whose risk of ruin is `risk`, or null if none will do. */
export function bankrollFor({ mean, variance }: Walk, risk: number): number | null {
  return mean > 0 ? (-variance * Math.log(risk)) / (2 * mean) : null;
}

/** The chance of holding `most` or less after so many rounds. At 0, that is the risk of ruin by then. */
export function chanceOfAtMost(
  { mean, variance }: Walk,
  bankroll: number,
  rounds: number,
  most: number,
): number {
  const [gain, deviation] = [mean * rounds, Math.sqrt(variance * rounds)];
  if (deviation === 0) return bankroll + gain <= most ? 1 : 0;
  const endsBelow = scaledShareBelow((most - bankroll - gain) / deviation);
  const wouldRecover = scaledShareBelow(
    (gain - bankroll - most) / deviation,
    (-2 * mean * bankroll) / variance,
  );
  return Math.min(endsBelow + wouldRecover, 1);
}

/** The sum that `share` of bankrolls are at or below, after so many rounds. */
export function outcomeAt(walk: Walk, bankroll: number, rounds: number, share: number): number {
  const [expected, deviation] = [bankroll + walk.mean * rounds, Math.sqrt(walk.variance * rounds)];
  if (deviation === 0) return Math.max(expected, 0);
  if (chanceOfAtMost(walk, bankroll, rounds, 0) >= share) return 0;
  let [low, high] = [0, Math.max(expected, 0) + FARTHEST * deviation];
  for (let halving = 0; halving < HALVINGS; halving++) {
    const middle = (low + high) / 2;
    if (chanceOfAtMost(walk, bankroll, rounds, middle) < share) low = middle;
    else high = middle;
  }
  return high;
}
