/** The bets that are worth trying. */
import type { Race, Runner } from '#shared/winning.ts';
import { toStep } from '../../money.ts';

/** Besides the bets that just pass a rival or just keep ahead, these shares of the limit are tried. */
const SHARES = [0, 1 / 6, 1 / 3, 1 / 2, 2 / 3, 1];
const RIVALS_WATCHED = 2;

/** The other seats, from the most chips to the fewest. */
export function rivalsOf({ runners }: Race, seat: number): Runner[] {
  return runners.filter((_, other) => other !== seat).sort((a, b) => b.chips - a.chips);
}

/** Round sums come first, and the smallest of them first, as the first of equals is advised. */
export function betsToTry(race: Race, seat: number, largest: number, mostStake: number): number[] {
  const { limits, roundsLeft, runners } = race;
  const { lowest, highest } = limits;
  const isLast = roundsLeft === 1;
  const { chips } = runners[seat] as Runner;
  const [above, below] = [[] as number[], [] as number[]];
  for (const rival of rivalsOf(race, seat).slice(0, isLast ? undefined : RIVALS_WATCHED)) {
    const [lead, theirs] = [chips - rival.chips, rival.bet ?? Math.min(rival.chips, highest)];
    above.push(theirs - lead, -lead);
    below.push(lead + theirs, lead);
    if (isLast) above.push(mostStake * theirs - lead, (theirs - lead) / mostStake);
    if (isLast) below.push(lead - theirs, (lead + theirs) / mostStake, chips / mostStake + 1);
  }
  const inSteps = (step: number): number[] =>
    [
      ...above.map((sum) => toStep(sum, step) + step),
      ...below.map((sum) => Math.ceil(sum / step) * step - step),
      ...SHARES.map((share) => toStep(share * highest, lowest)),
    ]
      .map((bet) => Math.min(Math.max(bet, lowest), largest))
      .sort((a, b) => a - b);
  return [...new Set([...inSteps(lowest), ...(isLast ? inSteps(1) : [])])];
}
