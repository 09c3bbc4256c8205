/** Holds a person's bets to what their ramp calls for. */
import type { BetGrade, Grade, RampCall } from '#shared/advice.ts';
import { sumMoney } from '#shared/numbers.ts';
import { playedSeats, type RoundSeat, type Setup } from '#shared/round.ts';
import { coversABet, largestCoveredBet } from './money.ts';

/**
 * How many times too large or too small a bet is when each grade begins. What it costs on average
 * would not do, since the worst overbets cost nothing on average.
 */
const COSTLY_GRADES: readonly { grade: Grade; from: number }[] = [
  { grade: 'blunder', from: 4 },
  { grade: 'mistake', from: 2 },
  { grade: 'inaccuracy', from: 1.5 },
];

/** Several seats may share the ramp's bet, or each have it, or anything between. */
export function judgeBet(call: RampCall, { seats: all, limits }: Setup, seat: number): BetGrade {
  const { cash } = all[seat] as RoundSeat;
  const bets = playedSeats(all, seat).map((own) => (all[own] as RoundSeat).bet);
  const [placed, seats] = [sumMoney(bets), bets.length];
  const covered = coversABet(cash, limits) ? largestCoveredBet(cash, limits) : 0;
  const nearest = (lowest: number, highest: number): number =>
    Math.min(Math.max(placed, Math.min(lowest, covered)), highest * Math.max(seats, 1));
  const excess = placed - nearest(call.bet, call.bet);
  const gain = excess === 0 ? 0 : excess * call.edge;
  const graded = { call, advised: Math.min(call.bet, covered), placed, seats, excess, gain };
  const fair = nearest(call.fair.lowest, call.fair.highest);
  if (placed === fair) return { ...graded, grade: 'best' };
  // Sitting out stands for half the smallest bet.
  const times = Math.max(placed, fair) / Math.max(Math.min(placed, fair), limits.lowest / 2);
  const isHarmless = excess < 0 && (gain > 0 || fair === limits.lowest);
  const costly = isHarmless ? undefined : COSTLY_GRADES.find(({ from }) => times >= from);
  return { ...graded, grade: costly?.grade ?? 'close' };
}
