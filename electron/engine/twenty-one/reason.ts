import type { Outcome } from '#shared/games.ts';
import { formatPoints, type Thousandths } from '#shared/numbers.ts';
import { isOver, TARGET } from './rules.ts';

/** Why the player who ended on `mine` got their outcome, in a few words. */
export function reasonFor(mine: Thousandths, theirs: Thousandths, outcome: Outcome): string {
  const [own, other, target] = [formatPoints(mine), formatPoints(theirs), formatPoints(TARGET)];
  if (outcome === 'push') return isOver(mine) ? `Both over ${target}` : `Both ${own}`;
  if (isOver(mine)) return `${own} is over ${target}`;
  if (isOver(theirs)) return `Opponent is over with ${other}`;
  return outcome === 'win' ? `${own} beats ${other}` : `${own} loses to ${other}`;
}
