/**
 * Follows what a round is worth to one seat, from before the deal to its result. Only two things
 * change that worth: a choice that is not the best, and cards. The second kind is luck.
 */
import { noSplit, type Moment, type SeatReview } from '#shared/review.ts';
import { resultsOf, type RoundProgress, type RoundSetup } from '#shared/round.ts';
import type { Coach } from './coach.ts';
import type { PlayedRound } from './round.ts';
import { otherSeat } from './twenty-one/rules.ts';

export function splitResult(coach: Coach, played: PlayedRound, seat: number): SeatReview {
  const { setup, events } = played.progress;
  const result = resultsOf(played.progress)?.[seat];
  if (!result) throw new RangeError(`Seat ${seat + 1} has no result to split.`);
  const split = noSplit();
  const moments: Moment[] = [];
  let worth = valueOfSeat(coach, setup, seat) * result.bet;
  let from = 0;
  split[setup.game === 'goldduke' ? 'edge' : 'seat'] = worth;

  const deal = (shown: number, after: number): void => {
    if (!bringsCards(played.progress, from, shown)) return;
    split.luck += after - worth;
    moments.push({ type: 'cards', from, shown, change: after - worth, worth: after });
    worth = after;
  };

  for (const { eventsBefore, ...decision } of played.decisions) {
    const isOwn = decision.seat === seat;
    // GoldDuke's seats do not play against each other, so another's choice only brings cards.
    if (!isOwn && setup.game === 'goldduke') continue;
    const stake = isOwn ? result.bet : -result.bet;
    const { best, bestValue, cost, grade } = coach.assess(decision.position, decision.answer);
    deal(eventsBefore, bestValue * stake);
    const change = 0 - cost * stake;
    split[isOwn ? 'errors' : 'gifts'] += change;
    worth += change;
    from = eventsBefore + 1;
    moments.push({ type: 'decision', ...decision, best, grade, shown: from, change, worth });
  }
  deal(events.length, result.net);
  return { split, moments };
}

/** A fuller GoldDuke table starts from the lone seat's value: seeing more cards counts as luck. */
function valueOfSeat(coach: Coach, setup: RoundSetup, seat: number): number {
  if (setup.game === 'goldduke') return coach.goldDukeValue(setup.ties);
  const { mode, seats, leader } = setup;
  const pairing = { mode, leader: seats[leader].age, follower: seats[otherSeat(leader)].age };
  return coach.duelValue(pairing) * (seat === leader ? 1 : -1);
}

function bringsCards({ events }: RoundProgress, from: number, to: number): boolean {
  return events.slice(from, to).some(({ type }) => type === 'card' || type === 'reveal');
}
