/** A tournament's table. Its rounds move nothing themselves: their lines of the history do. */
import { engineOf } from '#engine/games/registry.ts';
import * as rules from '#engine/tournament/contest.ts';
import { raceIn } from '#engine/tournament/race.ts';
import { Refusal } from '#shared/refusal.ts';
import type { Setup } from '#shared/round.ts';
import type { PlannedSeat, TournamentPhase } from '#shared/tournament.ts';
import { msg } from '#shared/words/say.ts';
import { replay } from '../replay.ts';
import type { Profile } from '../saves/profile.ts';
import type { StoredTournament } from '../saves/schemas.ts';
import { setupOf } from '../saves/tournaments.ts';
import { checkBet, nearestBet, type Table } from '../table/table.ts';
import { placedBets, rivalIn } from './bets.ts';
import { placeDukesBet } from './duke.ts';

/** What a person's bet circle holds before they have chosen. */
const FIRST_BET = 50;

type InPlay = Pick<Profile, 'openRound'>;

export function phaseOf({ openRound }: InPlay, tournament: StoredTournament): TournamentPhase {
  if (tournament.isClosed) return 'over';
  if (openRound) return 'playing';
  const { contest } = tournament;
  const isBetDue =
    rules.hasBets(contest) && placedBets(tournament).length < rules.nextSeated(contest).length;
  return isBetDue ? 'betting' : 'ready';
}

/** The entrant in each seat that is in sight. Until the deal, they sit as in the last round. */
export function seatedAt(
  { openRound }: InPlay,
  { contest, lastRound }: StoredTournament,
): number[] {
  const onFelt = (openRound ?? lastRound)?.setup.tournament?.entrants;
  if (onFelt || !rules.isOver(contest)) return onFelt ?? rules.nextSeated(contest);
  return [...contest.entrants.keys()].slice(0, engineOf(contest.game).rulebook.seats.highest);
}

/** The seat in sight whose bet is due. */
export function bettorAt(profile: InPlay, tournament: StoredTournament): number | null {
  if (phaseOf(profile, tournament) !== 'betting') return null;
  const entrant = rules.nextSeated(tournament.contest)[placedBets(tournament).length] as number;
  return seatedAt(profile, tournament).indexOf(entrant);
}

function takeBets(tournament: StoredTournament, bets: number[]): Setup {
  [tournament.bets, tournament.computerBets] = [[], []];
  return setupOf(tournament, bets);
}

export function seatFor(entrant: rules.Entrant): PlannedSeat {
  const { name, playerId, computer, role, playsToWin } = entrant;
  if (!computer) return { playerId: playerId as string, role };
  return { computer, name, role, ...(playsToWin && { playsToWin }) };
}

export function tournamentTable(profile: InPlay, tournament: StoredTournament): Table {
  const { contest } = tournament;
  const phase = phaseOf(profile, tournament);
  const next = setupOf(tournament, []);
  const onFelt = profile.openRound ?? tournament.lastRound;
  const [seated, order] = [seatedAt(profile, tournament), rules.nextSeated(contest)];
  const entrants = seated.map((each) => rules.entrantAt(contest, each));
  const isBetween = phase === 'betting' || phase === 'ready';
  const placed = isBetween && rules.hasBets(contest) ? placedBets(tournament) : [];
  const bettor = bettorAt(profile, tournament);
  const seats = entrants.map((entrant, seat) => {
    const last = entrant.last?.bet ?? FIRST_BET;
    const offered = seat === bettor ? nearestBet(next, entrant.chips, last) : 0;
    const bet = placed[order.indexOf(seated[seat] as number)] ?? offered;
    return rules.seatOf(entrant, profile.openRound?.setup.seats[seat]?.bet ?? bet);
  });
  const seating = { game: contest.game, rules: contest.rules, seats: entrants.map(seatFor) };
  const table: Table = {
    ...{ felt: tournament, next, winner: null, conceded: null, betsInTurn: true },
    shown: { seating, seats, carry: onFelt ? replay(onFelt).carry : contest.carry },
    due: bettor === null ? [] : [bettor],
    hasLaterBettor: bettor !== null && rules.hasPerson(contest, order.slice(placed.length + 1)),

    async place([bet, ...extra], coach) {
      if (phase === 'over') throw new Refusal(msg('tournament.isOver'));
      if (phase === 'ready' && bet === undefined) return takeBets(tournament, placed);
      if (phase === 'playing') throw new Refusal(msg('tournament.finishRound'));
      if (!rules.hasBets(contest)) throw new Refusal(msg('tournament.noBets'));
      if (bettor === null) throw new Refusal(msg('tournament.noBetDue'));
      if (bet === undefined) throw new Refusal(msg('tournament.betsFirst'));
      if (extra.length > 0) throw new Refusal(msg('tournament.betsInTurn'));
      checkBet(table, bettor, bet);
      tournament.bets.push(bet);
      await placeDukesBet({ openRound: null, tournament }, coach);
      const bets = placedBets(tournament);
      return bets.length < next.seats.length ? null : takeBets(tournament, bets);
    },

    habit(question, progress, coach) {
      const rival = rivalIn(tournament, order[question.seat] as number);
      if (!rival?.playsToWin) return rival?.habit?.(question.position);
      const race = raceIn(contest, tournament.event?.id ?? null, progress);
      return coach.adviseMove(race, question).then(({ best }) => best.answer);
    },
  };
  return table;
}
