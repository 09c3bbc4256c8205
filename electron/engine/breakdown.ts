/**
 * Follows what a round is worth to one seat, from before the deal to its result. Only two things
 * change that worth: a choice that is not the best, and cards. The second kind is luck.
 */
import { emptyBreakdown } from '#shared/breakdown.ts';
import type { Moment, SeatReview } from '#shared/review.ts';
import { resultsOf, type RoundProgress } from '#shared/round.ts';
import type { Coach } from './coach.ts';
import { engineOf } from './registry.ts';
import type { PlayedRound } from './round.ts';

export function breakDown(coach: Coach, played: PlayedRound, seat: number): SeatReview {
  const { game, setup, events } = played.progress;
  const result = resultsOf(played.progress)?.[seat];
  if (!result) throw new RangeError(`Seat ${seat + 1} has no result to break down.`);
  const { headToHead } = engineOf(game).rulebook;
  const breakdown = emptyBreakdown();
  const moments: Moment[] = [];
  let worth = coach.seatValue(setup, seat) * result.bet;
  let from = 0;
  breakdown[headToHead ? 'seat' : 'edge'] = worth;

  const deal = (shown: number, after: number): void => {
    if (!bringsCards(played.progress, from, shown)) return;
    breakdown.luck += after - worth;
    moments.push({ type: 'cards', from, shown, change: after - worth, worth: after });
    worth = after;
  };

  for (const { seat: asked, stake, position, answer, eventsBefore } of played.decisions) {
    const isOwn = asked === seat;
    // Against the dealer, another seat's choice only brings cards.
    if (!isOwn && !headToHead) continue;
    const dollars = isOwn ? stake : -stake;
    const { best, bestValue, cost, grade } = coach.assess(position, answer);
    deal(eventsBefore, bestValue * dollars);
    const change = 0 - cost * dollars;
    breakdown[isOwn ? 'errors' : 'gifts'] += change;
    worth += change;
    from = eventsBefore + 1;
    const decision = { seat: asked, position, answer, best, grade };
    moments.push({ type: 'decision', ...decision, shown: from, change, worth });
  }
  deal(events.length, result.net);
  return { breakdown, moments };
}

function bringsCards({ events }: RoundProgress, from: number, to: number): boolean {
  return events.slice(from, to).some(({ type }) => type === 'card' || type === 'reveal');
}
