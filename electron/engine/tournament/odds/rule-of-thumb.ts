/**
 * How those who play to win are taken to bet in the rounds ahead. The coach's own bet is whichever
 * does best when this follows it. Its figures are those that won most often on the ladder.
 */
import type { Range } from '#shared/numbers.ts';
import type { BettingView } from '../betting.ts';

/** In smallest bets: how far ahead a chase aims to land, and the lead that is worth waiting for. */
const [MARGIN, WORTH_WAITING] = [5, 8];

/** With more rounds left than this, there is no hurry. */
const UNHURRIED = 15;

/** Any amount: it is brought within the table's limits. */
export function ruleOfThumb({ chips, roundsLeft, rival }: BettingView, limits: Range): number {
  const { lowest, highest } = limits;
  if (roundsLeft > UNHURRIED) return lowest;
  const lead = chips - rival.chips;
  // A rival who is behind, and has yet to bet, must at least try to draw level.
  const theirs = rival.bet ?? Math.min(Math.max(lead, 0) + lowest, highest);
  const toPass = theirs - lead + lowest;
  if (lead > 0) return toPass;
  const leadIfTheyLose = theirs + lead;
  if (roundsLeft === 1) return leadIfTheyLose > lowest ? leadIfTheyLose - 1 : highest;
  return leadIfTheyLose > WORTH_WAITING * lowest ? lowest : toPass + MARGIN * lowest;
}
