/** Who played best in a tournament, who was luckiest, and where it turned. */
import { breakDown } from '#engine/breakdown.ts';
import type { Coach } from '#engine/coach.ts';
import { nextMeeting, scoreOf, winnerOf, type Contest } from '#engine/tournament/contest.ts';
import type { Performance, TournamentReport, TurningHand } from '#shared/tournament.ts';
import type { Entry, RoundEntry } from '../saves/entries.ts';
import type { StoredTournament } from '../saves/schemas.ts';
import { followLine, type Competition } from '../saves/tournaments.ts';
import { readLines, type Ledger } from './ledger.ts';
import { verifyRound } from './verify.ts';

export async function reportOn(
  coach: Coach,
  ledger: Ledger,
  { id, contest }: StoredTournament,
): Promise<TournamentReport> {
  const lines = await readLines(ledger, id, ledger.lines);
  const performances = contest.entrants.map((_, entrant): Performance => {
    return { entrant, decisions: 0, best: 0, cost: 0, luck: 0 };
  });
  const sound = new Set<Entry>();
  for (const entry of lines) {
    if (entry.type === 'round' && addRound(coach, performances, entry)) sound.add(entry);
  }
  const deciders = performances.filter(({ decisions }) => decisions > 0);
  const people = deciders.filter(({ entrant }) => contest.entrants[entrant]?.playerId);
  const kept = lines.filter((entry) => entry.type !== 'round' || sound.has(entry));
  return {
    performances,
    bestPlay: foremost(people.length > 1 ? people : deciders, (it) => it.best / it.decisions),
    luckiest: foremost(performances, ({ luck }) => Math.round(luck)),
    turningHand: turningHand(kept, winnerOf(contest)),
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

/** Gives false for a round that does not verify, which counts for nobody. */
function addRound(coach: Coach, performances: Performance[], entry: RoundEntry): boolean {
  const { played, problem } = verifyRound(entry);
  if (!played || problem !== null) return false;
  const unit = entry.setup.stakes === 'none' ? entry.setup.limits.lowest : 1;
  entry.setup.tournament?.entrants.forEach((entrant, seat) => {
    const { breakdown, moments } = breakDown(coach, played, seat);
    const own = moments.flatMap((it) => (it.type === 'decision' && it.seat === seat ? it : []));
    const performance = performances[entrant] as Performance;
    performance.decisions += own.length;
    performance.best += own.filter(({ grade }) => grade === 'best').length;
    performance.cost -= breakdown.errors / unit;
    performance.luck += breakdown.luck / unit;
  });
  return true;
}

/** The winner's round that began their last lead, or else the last round of all. */
function turningHand(lines: Entry[], winner: number | null): TurningHand | null {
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
