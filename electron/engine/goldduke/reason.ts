import type { SeatResult } from '#shared/round.ts';
import { isOver, TARGET } from './rules.ts';

/** Why a seat got its outcome, in a few words. */
export function reasonFor({ total, outcome }: SeatResult, dealer: number): string {
  if (isOver(total)) return `${total} is over ${TARGET}`;
  if (isOver(dealer)) return `Dealer is over with ${dealer}`;
  if (total === dealer)
    return outcome === 'push' ? `Both ${total}` : `Both ${total}, and ties lose`;
  return outcome === 'win' ? `${total} beats ${dealer}` : `${total} loses to ${dealer}`;
}
