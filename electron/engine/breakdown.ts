/**
 * Follows what a round is worth to one player, in all their seats, from before the deal to its result.
 * Only two things change that worth: a choice that is not the best, and cards. The second kind is luck.
 */
import { choiceOf } from '#shared/advice.ts';
import { emptyBreakdown } from '#shared/breakdown.ts';
import type { Standard } from '#shared/coaching.ts';
import { ROUNDING } from '#shared/numbers.ts';
import type { Moment, SeatReview } from '#shared/review.ts';
import { sumMoney } from '#shared/numbers.ts';
import { playedSeats, resultsOf, type RoundProgress, type SeatResult } from '#shared/round.ts';
import type { Coach } from './coach.ts';
import { judge } from './grades.ts';
import type { PlayedRound } from './round.ts';

export function breakDown(
  coach: Coach,
  played: PlayedRound,
  seat: number,
  standard: Standard = 'perfect',
): SeatReview {
  const { game, setup, events } = played.progress;
  const results = resultsOf(played.progress);
  if (!results?.[seat]) throw new RangeError(`Seat ${seat + 1} has no result to break down.`);
  const seats = playedSeats(setup.seats, seat);
  const own = seats.map((each) => results[each] as SeatResult);
  const bet = sumMoney(own.map((result) => result.bet));
  const engine = coach.engineOf(game);
  const { against } = engine.rulebook;
  const breakdown = emptyBreakdown();
  const moments: Moment[] = [];
  const opening = coach.seatValue(setup, seat) * bet;
  breakdown[against === 'seat' ? 'seat' : 'edge'] = opening;
  breakdown.shoe = coach.shoeValue(setup) * bet;
  let worth = opening + breakdown.shoe;
  let from = 0;
  let hasSideBet = false;
  /** A side bet is settled by a look at a card, which no event shows. */
  let isLookDue = false;

  const deal = (shown: number, after: number): void => {
    const isNews = isLookDue && Math.abs(after - worth) > ROUNDING;
    isLookDue = false;
    if (!isNews && !bringsCards(played.progress, from, shown)) return;
    breakdown.luck += after - worth;
    moments.push({ type: 'cards', from, shown, change: after - worth, worth: after });
    worth = after;
  };

  for (const [answersBefore, decided] of played.decisions.entries()) {
    const { seat: asked, stake, position, legal, answer, eventsBefore } = decided;
    const isOwn = seats.includes(asked);
    // Against the dealer, another seat's choice only brings cards.
    if (!isOwn && against === 'dealer') continue;
    const dollars = isOwn ? stake : -stake;
    const { best, bestValue, cost: shortfall } = coach.assess(position, answer);
    const scope = engine.scopeOf?.(position) ?? 'seat';
    if (scope === 'side-bet') {
      // Only the cards left can make one worth taking, and no value before the deal includes it.
      breakdown.shoe += bestValue * dollars;
      worth += bestValue * dollars;
      if (seats.length === 1) {
        deal(eventsBefore, (coach.valueBeside(position) + bestValue) * dollars);
        from = eventsBefore + 1;
        isLookDue = true;
      }
      hasSideBet ||= answer !== legal[0];
    } else if (scope === 'seat' && !hasSideBet && seats.length === 1) {
      // Values of only a part of the stake do not say what the round is worth: its luck waits.
      deal(eventsBefore, bestValue * dollars);
      from = eventsBefore + 1;
    }
    const counting = setup.seats[asked]?.counting;
    const forGoal = setup.night ? coach.adviseForGoal(position) : null;
    const allowed =
      shortfall > 0 ? coach.allowance(position, best, standard, counting) : { answer, cost: 0 };
    const judged = judge(shortfall, allowed.cost);
    // A chance of the goal is no sum of chips, so such a slip has a grade and no cost.
    const { cost, grade } = forGoal ? { cost: 0, grade: choiceOf(forGoal, answer).grade } : judged;
    const change = 0 - shortfall * dollars;
    if (isOwn) {
      breakdown.errors -= cost * stake;
      breakdown.forgone -= (shortfall - cost) * stake;
    } else breakdown.gifts += change;
    worth += change;
    const decision = {
      seat: asked,
      answersBefore,
      position,
      answer,
      best: forGoal?.best.answer ?? allowed.answer,
      grade,
      cost: cost * stake,
    };
    moments.push({ type: 'decision', ...decision, shown: eventsBefore + 1, change, worth });
  }
  deal(events.length, sumMoney(own.map(({ net }) => net)));
  return { breakdown, moments };
}

function bringsCards({ events }: RoundProgress, from: number, to: number): boolean {
  return events.slice(from, to).some(({ type }) => type === 'card' || type === 'reveal');
}
