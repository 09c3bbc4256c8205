/** From a line of the history to what it meant for each person in it. */
import { GRADES, type Grade } from '#shared/advice.ts';
import type { Position } from '#shared/position.ts';
import { noSplit } from '#shared/review.ts';
import type { HistoryRow, RoundRow, SeatReview, Split } from '#shared/review.ts';
import { resultsOf, type SeatResult } from '#shared/round.ts';
import type { Coach } from '#engine/coach.ts';
import type { PlayedRound } from '#engine/round.ts';
import { splitResult } from '#engine/split.ts';
import { replay } from '../replay.ts';
import type { Entry, RoundEntry } from '../saves/entries.ts';
import { verifyRound } from '../verify.ts';

/** A decision that was not the best. */
export interface Slip {
  /** The `keyOf` its position. */
  key: string;
  /** How many of the round's events had happened when it was asked for. */
  eventsBefore: number;
  grade: Grade;
  cost: number;
}

export interface Graded<Row extends HistoryRow = HistoryRow> {
  playerId: string;
  row: Row;
  split: Split;
  /** How many decisions were best. The others are the slips. */
  best: number;
  slips: Slip[];
}

export function gradeEntry(coach: Coach, entry: Entry): Graded[] {
  if (entry.type === 'rebuy') {
    const { type, playerId, line, time, net, bankroll } = entry;
    const row = { type, line, time, net, bankroll };
    return [{ playerId, row, split: noSplit(), best: 0, slips: [] }];
  }
  if (entry.type !== 'round') return [];
  const played = replayIfTrue(entry);
  return entry.setup.seats.flatMap(({ playerId }, seat) =>
    playerId ? [{ playerId, ...gradeSeat(coach, entry, played, seat).graded }] : [],
  );
}

/** A record that contradicts itself gets no grades: they would be of a round nobody played. */
export function replayIfTrue(entry: RoundEntry): PlayedRound | null {
  return verifyRound(entry) === null ? replay(entry) : null;
}

export function gradeSeat(
  coach: Coach,
  entry: RoundEntry,
  played: PlayedRound | null,
  seat: number,
): { graded: Omit<Graded<RoundRow>, 'playerId'>; review: SeatReview | null } {
  const { type, line, time, round, setup } = entry;
  const { bet, outcome, net, cash: bankroll } = entry.results[seat] as SeatResult;
  const review = played && splitResult(coach, played, seat);
  const split = review?.split ?? { ...noSplit(), ungraded: net };
  const own = (review?.moments ?? []).flatMap((moment) =>
    moment.type === 'decision' && moment.seat === seat ? [moment] : [],
  );
  const slips = own
    .filter(({ grade }) => grade !== 'best')
    .map(({ position, shown, grade, change }): Slip => {
      return { key: keyOf(position), eventsBefore: shown - 1, grade, cost: -change };
    });
  const row: RoundRow = {
    ...{ type, line, time, round, game: setup.game, bet, outcome, net, bankroll },
    reason: (played && resultsOf(played.progress)?.[seat]?.reason) ?? null,
    worst: GRADES.findLast((worst) => own.some(({ grade }) => grade === worst)) ?? null,
    cost: 0 - split.errors,
  };
  return { graded: { row, split, best: own.length - slips.length, slips }, review };
}

/** Equal for positions that differ only in the order of their cards. The practice record holds it. */
export function keyOf(position: Position): string {
  if (position.game === 'twenty-one') {
    const { game, mode, me, opponent, step, total, against } = position;
    return [game, mode, me, opponent, step, total, against ?? 'leads'].join(' ');
  }
  const { game, ties, hand, up, seen } = position;
  const sorted = (cards: readonly number[]): string => cards.toSorted((a, b) => a - b).join();
  return [game, ties, sorted(hand), up, sorted(seen)].join(' ').trim();
}
