/** From a line of the history to what it meant for each person in it. */
import { breakDown } from '#engine/breakdown.ts';
import type { Coach } from '#engine/coach.ts';
import { engineOf } from '#engine/registry.ts';
import { GRADES, type Grade } from '#shared/advice.ts';
import { emptyBreakdown, type Breakdown } from '#shared/breakdown.ts';
import { explainResults } from '#shared/narration.ts';
import type { HistoryRow, RoundRow, SeatReview } from '#shared/review.ts';
import type { SeatResult } from '#shared/round.ts';
import type { Entry, RoundEntry } from '../saves/entries.ts';
import { verifyRound, type CheckedRound } from './verify.ts';

/** A decision that was not the best. */
export interface Misplay {
  /** The `keyOf` its position. */
  key: string;
  /** How many of the round's answers came before it. */
  answersBefore: number;
  grade: Grade;
  cost: number;
}

export interface Graded {
  playerId: string;
  row: HistoryRow;
  breakdown: Breakdown;
  /** How many decisions were best. The others are the misplays. */
  best: number;
  misplays: Misplay[];
}

export function gradeEntry(coach: Coach, entry: Entry): Graded[] {
  if (entry.type === 'rebuy') {
    const { type, playerId, line, time, net, bankroll } = entry;
    const row = { type, line, time, net, bankroll };
    return [{ playerId, row, breakdown: emptyBreakdown(), best: 0, misplays: [] }];
  }
  if (entry.type !== 'round') return [];
  const checked = verifyRound(entry);
  return entry.setup.seats.flatMap(({ playerId }, seat) => {
    if (!playerId) return [];
    const { row, breakdown, best, misplays } = gradeSeat(coach, entry, checked, seat);
    return { playerId, row, breakdown, best, misplays };
  });
}

export function gradeSeat(
  coach: Coach,
  entry: RoundEntry,
  checked: CheckedRound,
  seat: number,
): Omit<Graded, 'playerId'> & { row: RoundRow; review: SeatReview | null } {
  const { type, line, time, round, setup } = entry;
  const { bet, outcome, net, cash: bankroll } = entry.results[seat] as SeatResult;
  // A record that contradicts itself gets no grades: they would be of a round nobody played.
  const played = checked.problem === null ? checked.played : null;
  const review = played && breakDown(coach, played, seat);
  const breakdown = review?.breakdown ?? { ...emptyBreakdown(), ungraded: net };
  const own = (review?.moments ?? []).flatMap((moment) =>
    moment.type === 'decision' && moment.seat === seat ? [moment] : [],
  );
  const misplays = own
    .filter(({ grade }) => grade !== 'best')
    .map(({ position, shown, grade, change }): Misplay => {
      const answersBefore = played?.decisions.findLastIndex((d) => d.eventsBefore < shown) ?? 0;
      return { key: engineOf(setup.game).keyOf(position), answersBefore, grade, cost: -change };
    });
  const row: RoundRow = {
    ...{ type, line, time, round, game: setup.game, bet, outcome, net, bankroll },
    reason: (played && explainResults(played.progress)[seat]?.reason) ?? null,
    worst: GRADES.findLast((worst) => own.some(({ grade }) => grade === worst)) ?? null,
    cost: 0 - breakdown.errors,
  };
  return { row, breakdown, best: own.length - misplays.length, misplays, review };
}
