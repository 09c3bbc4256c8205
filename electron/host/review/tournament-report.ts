/** Who played best in a tournament, who was luckiest, and where it turned. */
import { isDeepStrictEqual } from 'node:util';
import { breakDown } from '#engine/breakdown.ts';
import type { Coach } from '#engine/coach.ts';
import { firstBest } from '#engine/grades.ts';
import {
  hasBets,
  nextMeeting,
  scoreOf,
  winnerOf,
  type Contest,
} from '#engine/tournament/contest.ts';
import type {
  Performance,
  Stage,
  Swing,
  TournamentReport,
  TurningHand,
} from '#shared/tournament.ts';
import type { Entry, RoundEntry } from '../saves/entries.ts';
import type { StoredTournament } from '../saves/schemas.ts';
import { followLine, type Competition } from '../saves/tournaments.ts';
import { chancesBetweenRounds, swingOf, type Loss } from './chances.ts';
import { readLines, type Ledger } from './ledger.ts';
import { verifyRound } from './verify.ts';
import { contestsOf, isRace, weighSeat } from './weighing.ts';

export async function reportOn(
  coach: Coach,
  ledger: Ledger,
  { id, event, contest }: StoredTournament,
): Promise<TournamentReport> {
  const lines = await readLines(ledger, id, ledger.lines);
  const rounds = lines.filter((entry) => entry.type === 'round');
  const contests = await contestsOf(ledger, hasBets(contest) ? rounds : []);
  const performances = contest.entrants.map((_, entrant): Performance => {
    return { entrant, decisions: 0, best: 0, luck: 0 };
  });
  const losses = new Map<Entry, Loss[]>();
  for (const entry of rounds) {
    const lost = addRound(coach, performances, entry, contests.get(entry.line));
    if (lost) losses.set(entry, lost);
  }
  const deciders = performances.filter(({ decisions }) => decisions > 0);
  const people = deciders.filter(({ entrant }) => contest.entrants[entrant]?.playerId);
  // With nobody to be compared with, only play without a fault earns the award.
  const rivals =
    people.length > 1
      ? people
      : deciders.filter((it) => deciders.length > 1 || it.best === it.decisions);
  const kept = lines.filter((entry) => entry.type !== 'round' || losses.has(entry));
  return {
    performances,
    bestPlay: foremost(rivals, (it) => it.best / it.decisions),
    luckiest: foremost(performances, ({ luck }) => Math.round(luck)),
    ...(hasBets(contest)
      ? storyOf(coach, kept, event?.id ?? null, losses)
      : { stages: [], turningHand: lastLead(kept, winnerOf(contest)) }),
  };
}

/** An award goes by the figure that is shown, to all who share the highest, and never for nothing. */
function foremost(
  performances: Performance[],
  figureOf: (performance: Performance) => number,
): number[] {
  const highest = Math.max(...performances.map(figureOf));
  if (highest <= 0) return [];
  return performances.filter((each) => figureOf(each) === highest).map(({ entrant }) => entrant);
}

/** Gives what each seat's choices gave up, or null for a round that does not verify, which counts for nobody. */
function addRound(
  coach: Coach,
  performances: Performance[],
  entry: RoundEntry,
  contest?: Contest,
): Loss[] | null {
  const { played, problem } = verifyRound(entry);
  if (!played || problem !== null) return null;
  const { setup } = entry;
  const unit = setup.stakes === 'none' ? setup.limits.lowest : 1;
  return (setup.tournament?.entrants ?? []).map((entrant, seat) => {
    const { breakdown, moments } = breakDown(coach, played, seat);
    // A computer's habits are in the chances already, so nothing that it does gives any up.
    const isWeighed = contest && setup.seats[seat]?.playerId;
    const weighing = isWeighed ? weighSeat(coach, contest, played, seat) : undefined;
    const moves = weighing?.moves.map(({ given }) => given) ?? [];
    const byWorth = moments.flatMap((it) => (it.type === 'decision' && it.seat === seat ? it : []));
    const own = weighing ? [weighing.bet.given, ...moves] : isRace(setup) ? [] : byWorth;
    const performance = performances[entrant] as Performance;
    performance.decisions += own.length;
    performance.best += own.filter(({ grade }) => grade === 'best').length;
    performance.luck += breakdown.luck / unit;
    return {
      entrant,
      bet: weighing?.bet.given.cost ?? 0,
      move: moves.reduce((sum, { cost }) => sum + cost, 0),
    };
  });
}

/** The chances after each round, and the round that moved them most. */
function storyOf(
  coach: Coach,
  lines: Entry[],
  event: string | null,
  losses: Map<Entry, Loss[]>,
): Pick<TournamentReport, 'stages' | 'turningHand'> {
  const state: Competition = { tournament: null, honours: {} };
  const stages: Stage[] = [];
  const hands: (TurningHand & { swing: Swing })[] = [];
  let chances: number[] = [];
  for (const entry of lines) {
    if (!followLine(state, entry) || !state.tournament) break;
    const { contest, isClosed } = state.tournament;
    const [before, round] = [chances, contest.played];
    chances = chancesBetweenRounds(coach, contest, event);
    if (entry.type === 'round') {
      const swing = swingOf(before, chances, losses.get(entry) ?? []);
      const { seats, tournament } = entry.setup;
      const own = seats[tournament?.entrants.indexOf(swing.by) ?? -1];
      const playerId = own?.playerId ?? seats.find((seat) => seat.playerId)?.playerId;
      const hand = { line: entry.line, playerId: playerId as string };
      stages.push({ round, chances, hand });
      hands.push({ ...hand, round, between: null, isDecisive: false, swing });
    } else if (stages.length === 0) stages.push({ round, chances, hand: null });
    else if (
      isClosed &&
      chances.includes(1) &&
      !isDeepStrictEqual(chances, stages.at(-1)?.chances)
    ) {
      // It was decided off the felt, or by a resignation.
      stages.push({ round, chances, hand: null });
    }
  }
  const sizeOf = ({ swing }: { swing: Swing }): number => Math.abs(swing.after - swing.before);
  return hands.length > 0
    ? { stages, turningHand: firstBest(hands, sizeOf) }
    : { stages: [], turningHand: null };
}

/** Head to head: the winner's round that began their last lead, or else the last round of all. */
function lastLead(lines: Entry[], winner: number | null): TurningHand | null {
  const state: Competition = { tournament: null, honours: {} };
  let [turning, last]: (TurningHand | null)[] = [];
  for (const entry of lines) {
    const meeting = state.tournament && nextMeeting(state.tournament.contest);
    followLine(state, entry);
    const contest = state.tournament?.contest;
    if (!contest || entry.type !== 'round') continue;
    const { seats, tournament } = entry.setup;
    const seat = tournament?.entrants.indexOf(winner ?? -1) ?? -1;
    const playerId = seats[seat]?.playerId ?? seats.find((it) => it.playerId)?.playerId;
    last = {
      line: entry.line,
      playerId: playerId as string,
      round: meeting?.rounds ?? contest.played,
      between: meeting?.entrants ?? null,
      isDecisive: false,
    };
    if (winner === null || !leads(contest, winner)) turning = null;
    else if (seat >= 0) turning ??= { ...last, isDecisive: true };
  }
  return turning ?? last ?? null;
}

/** Between equals in meetings won, whoever is further ahead in the unfinished one leads. */
function leads(contest: Contest, entrant: number): boolean {
  const standing = (each: number): number => {
    const open = contest.meetings.find((it) => it.winner === null && it.entrants.includes(each));
    const wins = open?.wins[open.entrants.indexOf(each)] ?? 0;
    return scoreOf(contest, each) + wins / contest.length;
  };
  return contest.entrants.every(
    ({ exit }, each) => each === entrant || exit !== null || standing(each) < standing(entrant),
  );
}
