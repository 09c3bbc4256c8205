/** What a ramp calls for from the cards left, and what else a counter might honestly make of them. */
import type { RampCall } from '#shared/advice.ts';
import type { Ramp } from '#shared/coaching.ts';
import { wholeCount, type CountSystem } from '#shared/games/blackjack/count-systems.ts';
import { betAt } from '#shared/games/blackjack/ramp.ts';
import type { Setup } from '#shared/round.ts';
import { sizeOf } from '#engine/cards/shoe.ts';
import { countOf, shoeAtCount, trueCountAt } from './count.ts';
import { DECK_SIZE, type Left } from './left.ts';
import type { BlackjackSolver } from './solver.ts';

/** In cards: how far off an eye may be, and the least that it takes a shoe for. */
const LEEWAY = DECK_SIZE / 2;
const LEAST_GUESS = DECK_SIZE / 4;

export function rampCall(
  solver: BlackjackSolver,
  { rules, limits }: Setup<'blackjack'>,
  left: Left,
  system: CountSystem,
  ramp: Ramp,
): RampCall {
  const [real, size, full] = [countOf(left, system), sizeOf(left), rules.decks * DECK_SIZE];
  const countWith = (cards: number): number =>
    wholeCount(system, { ...real, trueCount: trueCountAt(system, real.running, cards) });
  const count = countWith(size);
  const guessed = [Math.max(size - LEEWAY, LEAST_GUESS), Math.min(size + LEEWAY, full)];
  const counts = [count, ...guessed.map(countWith)];
  const [lowest, highest] = [Math.min(...counts), Math.max(...counts)];
  const bets = Array.from({ length: highest - lowest + 1 }, (_, step) =>
    betAt(ramp, lowest + step, limits),
  );
  // The count is all that its keeper knows, so a bet is valued by the average shoe at that count.
  const average = shoeAtCount(rules.decks, real.trueCount, system).map(
    (cards) => (cards * size) / full,
  );
  return {
    count,
    by: system.isBalanced ? 'true' : 'running',
    isFresh: size === full,
    bet: betAt(ramp, count, limits),
    fair: { lowest: Math.min(...bets), highest: Math.max(...bets) },
    edge: solver.seatValue({ rules }) + (size === full ? 0 : solver.shoeWorth(rules, average)),
  };
}
