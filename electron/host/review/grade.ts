/** From a line of the history to what it meant for each person in it. */
import { isDeepStrictEqual } from 'node:util';
import { breakDown } from '#engine/breakdown.ts';
import type { Coach } from '#engine/coach.ts';
import { judge } from '#engine/grades.ts';
import { eventOf, EVENTS } from '#engine/games/registry.ts';
import type { Contest } from '#engine/tournament/contest.ts';
import { GRADES, type Grade } from '#shared/advice.ts';
import { emptyBreakdown, type Breakdown } from '#shared/breakdown.ts';
import { STANDARDS, type Counting, type Standard } from '#shared/coaching.ts';
import type { Answer, Position } from '#shared/game.ts';
import { handsOf } from '#shared/games/registry.ts';
import { reasonOf } from '#shared/games/narration.ts';
import type { DecisionMoment, HistoryRow, Moment, MoneyRow } from '#shared/review.ts';
import type { RoundRow, SeatReview } from '#shared/review.ts';
import { addMoney } from '#shared/numbers.ts';
import { outcomeOf, ownSeats, playedSeats } from '#shared/round.ts';
import type { RoundProgress, RoundSeat, SeatResult } from '#shared/round.ts';
import type { Message } from '#shared/words/message.ts';
import { msg } from '#shared/words/say.ts';
import type { Entry, RoundEntry } from '../saves/entries.ts';
import { verifyRound, type CheckedRound } from './verify.ts';
import { isRace, raceBetOf, weighSeat, type Weighing } from './weighing.ts';

/** A decision that fell short of the standard. */
export interface Misplay {
  position: Position;
  answer: Answer;
  /** How many of the round's answers came before it. */
  answersBefore: number;
  grade: Grade;
  cost: number;
  /** Its grade and cost by each standard that allows some of it. */
  allowed?: Partial<Record<Standard, { grade: Grade; cost: number }>>;
}

export interface Graded {
  playerId: string;
  row: HistoryRow;
  breakdown: Breakdown;
  /** How many decisions met the standard. Those that fell short are the misplays. */
  best: number;
  misplays: Misplay[];
}

/**
 * By perfect play, with all that `heldTo` needs to apply any other standard. A round of a tournament
 * for chips goes by the `contest` before it instead.
 */
export function gradeEntry(coach: Coach, entry: Entry, contest?: Contest): Graded[] {
  if ('net' in entry) {
    const { type, playerId, line, time, net, bankroll } = entry;
    const row: MoneyRow = { type, line, time, net, bankroll };
    if ('event' in entry) {
      const { name, game } = eventOf(entry.event);
      row.event = name;
      row.sitting = { game, tournament: 'tournament' in entry ? entry.tournament : line };
    }
    return [{ playerId, row, breakdown: emptyBreakdown(), best: 0, misplays: [] }];
  }
  if (entry.type !== 'round') return [];
  const checked = verifyRound(entry);
  return entry.setup.seats.flatMap(({ playerId }, seat) => {
    if (!playerId || gradedSeats(entry.setup.seats, seat)[0] !== seat) return [];
    const { row, breakdown, best, misplays } = gradeSeat(
      coach,
      entry,
      checked,
      seat,
      'perfect',
      contest,
    );
    return { playerId, row, breakdown, best, misplays };
  });
}

/** A person's seats make one row. So does a round that they only watched, or its number would be missed. */
export function gradedSeats(seats: RoundSeat[], seat: number): number[] {
  const played = playedSeats(seats, seat);
  return played.length === 0 ? ownSeats(seats, seat).slice(0, 1) : played;
}

/** Solves nothing, so a change of standard reaches old rounds at once. */
export function heldTo(graded: Graded, standard: Standard): Graded {
  const { playerId, row, breakdown, best } = graded;
  if (row.type !== 'round' || !graded.misplays.some(({ allowed }) => allowed?.[standard])) {
    return graded;
  }
  const regraded = graded.misplays.map((misplay) => ({
    ...misplay,
    ...misplay.allowed?.[standard],
  }));
  const misplays = regraded.filter(({ grade }) => grade !== 'best');
  const cost = misplays.reduce((sum, misplay) => sum + misplay.cost, 0);
  return {
    playerId,
    row: { ...row, worst: worstOf(regraded), cost },
    breakdown: { ...breakdown, errors: 0 - cost, forgone: breakdown.errors + cost },
    best: best + regraded.length - misplays.length,
    misplays,
  };
}

/** Of this seat, together with any others that its person played. */
export function gradeSeat(
  coach: Coach,
  entry: RoundEntry,
  checked: CheckedRound,
  seat: number,
  standard: Standard,
  contest?: Contest,
): Omit<Graded, 'playerId'> & { row: RoundRow; review: SeatReview | null; weighing?: Weighing } {
  const { type, line, time, round, setup } = entry;
  const seats = gradedSeats(setup.seats, seat);
  const results = seats.map((each) => entry.results[each] as SeatResult);
  const { bet, outcome, net, cash: bankroll } = results.reduce(together);
  // A record that contradicts itself gets no grades: they would be of a round nobody played.
  const played = checked.problem === null ? checked.played : null;
  const byWorth = played && breakDown(coach, played, seat, standard);
  const weighing = played && contest ? weighSeat(coach, contest, played, seat) : undefined;
  const review = byWorth && isRace(setup) ? byFirstPlace(byWorth, weighing) : byWorth;
  const breakdown = review?.breakdown ?? { ...emptyBreakdown(), ungraded: net };
  const own = (review?.moments ?? []).flatMap((moment) =>
    moment.type === 'decision' && seats.includes(moment.seat) ? [moment] : [],
  );
  const counting = setup.seats[seat]?.counting;
  const misplays = own
    .filter(({ grade }) => grade !== 'best')
    .map((moment): Misplay => {
      const { position, answer, answersBefore, grade, cost } = moment;
      const stake = played?.decisions[answersBefore]?.stake as number;
      const allowed =
        standard === 'perfect' && !weighing
          ? allowances(coach, moment, stake, counting)
          : undefined;
      return { position, answer, answersBefore, grade, cost, allowed };
    });
  const event = EVENTS.find(({ id }) => id === setup.tournament?.event);
  const betGrade = played && coach.gradeBet(setup, seat);
  const row: RoundRow = {
    ...{ type, line, time, round, game: setup.game, bet, outcome, net, bankroll },
    tournament: (setup.tournament ?? setup.night)?.id ?? null,
    ...(setup.night && { event: msg('night.run.history.name', { level: setup.night.level }) }),
    ...(event && { event: event.name }),
    hands: played ? handsAt(played.progress, seats) : [],
    reason: played && reasonAt(played.progress, seats),
    worst: worstOf(own),
    cost: weighing ? misplays.reduce((sum, { cost }) => sum + cost, 0) : 0 - breakdown.errors,
    ...(betGrade && { betGrade }),
    ...(weighing && { raceBet: raceBetOf(weighing) }),
  };
  const best = own.filter(({ grade, isUnclear }) => grade === 'best' && !isUnclear).length;
  return { row, breakdown, best, misplays, review, weighing };
}

/** Chips given up are no error there. If lost lines hide how the tournament stood, no move is graded. */
function byFirstPlace({ breakdown, moments }: SeatReview, weighing?: Weighing): SeatReview {
  return {
    breakdown: { ...breakdown, errors: 0, forgone: breakdown.forgone + breakdown.errors },
    moments: moments.flatMap((moment): Moment | [] => {
      if (moment.type !== 'decision') return moment;
      const move = weighing?.moves.find((each) => each.answersBefore === moment.answersBefore);
      if (!move) return [];
      const { grade, cost, isUnclear } = move.given;
      const best = cost > 0 ? move.advice.best.answer : moment.answer;
      return { ...moment, best, grade, cost, ...(isUnclear && { isUnclear }) };
    }),
  };
}

function together(first: SeatResult, second: SeatResult): SeatResult {
  const net = addMoney(first.net, second.net);
  return { ...second, bet: first.bet + second.bet, net, outcome: outcomeOf(net) };
}

/** The hand that they all played against comes once, and last. */
function handsAt(round: RoundProgress, seats: number[]): string[] {
  const bySeat = seats.map((seat) => handsOf(round, seat));
  return bySeat.reduce((first, second) => [...first.slice(0, -1), ...second]);
}

function reasonAt(round: RoundProgress, seats: number[]): Message {
  const bySeat = seats.map((seat) => reasonOf(round, seat) as Message);
  const [reason, ...others] = bySeat as [Message, ...Message[]];
  if (others.length > 0 && others.every((other) => isDeepStrictEqual(other, reason))) {
    return msg('round.reason.alike', { reason, seats: seats.length });
  }
  return bySeat.reduce((first, second) => msg('round.reason.several', { first, second }));
}

function allowances(
  coach: Coach,
  moment: DecisionMoment,
  stake: number,
  counting?: Counting,
): Misplay['allowed'] {
  const allowed = STANDARDS.flatMap((standard) => {
    const allowance = coach.allowance(moment.position, moment.best, standard, counting);
    const { grade, cost } = judge(moment.cost / stake, allowance.cost);
    return allowance.cost > 0 ? [[standard, { grade, cost: cost * stake }] as const] : [];
  });
  return allowed.length > 0 ? Object.fromEntries(allowed) : undefined;
}

function worstOf(decisions: { grade: Grade }[]): Grade | null {
  return GRADES.findLast((worst) => decisions.some(({ grade }) => grade === worst)) ?? null;
}
