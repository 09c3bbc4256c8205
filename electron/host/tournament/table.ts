/** A tournament's table. Its rounds move nothing themselves: their lines of the history do. */
import { engineOf, eventOf } from '#engine/games/registry.ts';
import { houseStyle } from '#engine/tournament/betting.ts';
import * as rules from '#engine/tournament/contest.ts';
import { rivalAt, type Rival } from '#engine/tournament/ladder.ts';
import { Refusal } from '#shared/refusal.ts';
import type { Setup } from '#shared/round.ts';
import type { Seat } from '#shared/table.ts';
import type { TournamentPhase } from '#shared/tournament.ts';
import { msg } from '#shared/words/say.ts';
import { replay } from '../replay.ts';
import type { Profile } from '../saves/profile.ts';
import type { StoredTournament } from '../saves/schemas.ts';
import { setupOf } from '../saves/tournaments.ts';
import { checkBet, nearestBet, type Table } from '../table/table.ts';

/** What a person's bet circle holds before they have chosen. */
const FIRST_BET = 50;

type InPlay = Pick<Profile, 'openRound'>;

export function rivalIn({ event, contest }: StoredTournament, entrant: number): Rival | undefined {
  return rivalAt(event && eventOf(event.id), entrant, contest.edition);
}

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

/** In the next round's order, up to the first person who has yet to bet. */
export function placedBets(tournament: StoredTournament): number[] {
  const { contest } = tournament;
  const placed: number[] = [];
  const [people, computers] = [[...tournament.bets], [...tournament.computerBets]];
  for (const entrant of rules.nextSeated(contest)) {
    const style = rivalIn(tournament, entrant)?.betting ?? houseStyle(entrant);
    const { computer } = rules.entrantAt(contest, entrant);
    const bet = computer
      ? (computers.shift() ?? rules.betOf(engineOf(contest.game), style, contest, placed))
      : people.shift();
    if (bet === undefined) break;
    placed.push(bet);
  }
  return placed;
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

export function seatFor({ name, playerId, computer, role }: rules.Entrant): Seat {
  return computer ? { computer, name, role } : { playerId: playerId as string, role };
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

    place([bet, ...extra]) {
      if (phase === 'over') throw new Refusal(msg('tournament.isOver'));
      if (phase === 'ready' && bet === undefined) return takeBets(tournament, placed);
      if (phase === 'playing') throw new Refusal(msg('tournament.finishRound'));
      if (!rules.hasBets(contest)) throw new Refusal(msg('tournament.noBets'));
      if (bettor === null) throw new Refusal(msg('tournament.noBetDue'));
      if (bet === undefined) throw new Refusal(msg('tournament.betsFirst'));
      if (extra.length > 0) throw new Refusal(msg('tournament.betsInTurn'));
      checkBet(table, bettor, bet);
      tournament.bets.push(bet);
      const bets = placedBets(tournament);
      return bets.length < next.seats.length ? null : takeBets(tournament, bets);
    },

    habit: ({ seat, position }) => rivalIn(tournament, order[seat] as number)?.habit?.(position),
  };
  return table;
}
