/**
 * How those who play to win are taken to bet in the rounds ahead. The coach's own bet is whichever
 * does best when this follows it.
 */
import type { Range } from '#shared/numbers.ts';
import type { BettingView } from '../betting.ts';

export const TUNE = { chase: 3, cover: 2, far: 0.6, dbl: 1, low: 1, pass: 0 };

/** `mostStake` is what a hand can stake, in opening bets. */
export function ruleOfThumb(
  { chips, roundsLeft, rival }: BettingView,
  { lowest, highest }: Range,
  mostStake: number,
): number {
  const lead = chips - rival.chips;
  const theirs = rival.bet ?? (lead > 0 ? Math.min(lead + lowest, highest) : lowest);
  const toPass = theirs - lead + lowest;
  if (lead > 0) {
    if (roundsLeft > TUNE.cover) return lowest;
    // A double is covered too, if losing the bet would leave the lead.
    const toPassDouble = toPass + (mostStake - 1) * theirs;
    return TUNE.dbl && roundsLeft === 1 && toPassDouble < lead ? toPassDouble : toPass;
  }
  if (roundsLeft === 1) return TUNE.low && theirs + lead > lowest ? theirs + lead - 1 : highest;
  if (roundsLeft > TUNE.chase && -lead < TUNE.far * highest * (roundsLeft - 1)) return lowest;
  if (TUNE.pass === 1) return -lead + lowest;
  if (TUNE.pass === 2 && theirs + lead > lowest) return lowest;
  if (TUNE.pass === 3) return highest;
  return toPass;
}
