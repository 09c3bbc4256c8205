/** A tournament and its table, from what a player may see. */
import { engineOf } from '#engine/games/registry.ts';
import * as rules from '#engine/tournament/contest.ts';
import type { Contest } from '#engine/tournament/contest.ts';
import { eventOf, FINAL } from '#engine/tournament/registry.ts';
import type { RoomView } from '#shared/room.ts';
import type { Occupant, SeatView, TableView } from '#shared/table.ts';
import type {
  Standing,
  TournamentPhase,
  TournamentPlan,
  TournamentView,
} from '#shared/tournament.ts';
import { replay, viewRound, type StoredRound } from '../replay.ts';
import type { Profile } from '../saves/profile.ts';
import type { StoredTournament } from '../saves/schemas.ts';
import { viewOpponent } from './ladder.ts';
import { placedBets, rivalIn } from './playing.ts';

/** From this many rounds before the end, the standings may matter more than a hand's own worth. */
const CLOSING_ROUNDS = 3;
/** What a person's bet circle holds before they have chosen. */
const FIRST_BET = 50;

export function viewTournament(
  { openRound }: Profile,
  tournament: StoredTournament,
): Pick<RoomView, 'tournament' | 'table'> {
  const { id, event, contest } = tournament;
  const { game, rules: houseRules, length, played, meetings } = contest;
  const phase = phaseOf(tournament, openRound);
  const onFelt = openRound ?? tournament.lastRound;
  const seated = onFelt?.setup.tournament?.entrants ?? seatedAtBareFelt(contest);
  const bets =
    onFelt?.setup.seats.map(({ bet }) => bet) ??
    (phase === 'betting' ? placedBets(tournament) : []);
  const bettor = phase === 'betting' ? bets.length : null;
  const isSettled = phase === 'result' || phase === 'over';
  const at = meetings.findLastIndex(
    ({ entrants, rounds }) =>
      entrants.every((entrant, seat) => entrant === seated[seat]) && (rounds > 0 || !isSettled),
  );
  const meeting = meetings[at];
  const headToHead = rules.isHeadToHead(contest);
  const round = Math.max((meeting?.rounds ?? played) + Number(!isSettled), 1);
  const winner = rules.winnerOf(contest);
  const ladder = event && { ...eventOf(event.id), ...event };
  const view: TournamentView = {
    ...{ id, game, phase, seated, bettor, round, meetings, winner },
    plan: { game, rules: houseRules, length, seats: contest.entrants.map(occupantOf) },
    event: ladder && {
      ...{ id: ladder.id, name: ladder.name, entry: ladder.entry, prize: ladder.prize },
      isFinal: ladder.id === FINAL.id,
    },
    standings: standingsOf(tournament),
    roundsLeft: headToHead ? null : Math.max(length - played, 0),
    meeting: meeting ? at : null,
    isPlayOff: headToHead ? (meeting?.target ?? length) !== length : round > length,
    isClosing: !headToHead && round > length - CLOSING_ROUNDS,
    hints: event === null,
    unlocked:
      ladder?.isNew && winner !== null && rules.hasPerson(contest, [winner]) ? ladder.unlock : null,
  };
  return { tournament: view, table: viewTable(tournament, view, bets, onFelt) };
}

function phaseOf(tournament: StoredTournament, openRound: StoredRound | null): TournamentPhase {
  if (tournament.isClosed) return 'over';
  if (openRound) return 'playing';
  if (tournament.lastRound) return 'result';
  return rules.isHeadToHead(tournament.contest) ? 'ready' : 'betting';
}

function seatedAtBareFelt(contest: Contest): number[] {
  if (!rules.isOver(contest)) return rules.nextSeated(contest);
  return [...contest.entrants.keys()].slice(0, engineOf(contest.game).rulebook.seats.highest);
}

function occupantOf({ name, playerId, computer, role }: rules.Entrant): Occupant {
  return computer ? { computer, name, role } : { playerId: playerId as string, role };
}

function standingsOf(tournament: StoredTournament): Standing[] {
  const { contest } = tournament;
  const standings = rules.placesOf(contest).map((place, entrant): Standing => {
    const { name, playerId, computer, role, exit } = rules.entrantAt(contest, entrant);
    const rival = rivalIn(tournament, entrant);
    return {
      ...{ entrant, name, playerId, computer, role, place },
      opponent: rival ? viewOpponent(rival) : null,
      score: rules.scoreOf(contest, entrant),
      status: exit?.status ?? 'in',
    };
  });
  return standings.sort((first, second) => first.place - second.place);
}

function viewTable(
  { contest, drafts }: StoredTournament,
  { seated, bettor }: TournamentView,
  bets: number[],
  onFelt: StoredRound | null,
): TableView {
  const { game, rules: houseRules, limits } = contest;
  const engine = engineOf(game);
  const entrants = seated.map((entrant) => rules.entrantAt(contest, entrant));
  const seats = entrants.map((entrant, seat): SeatView => {
    const maxBet = Math.max(engine.largestBet(entrant.chips, limits), limits.lowest);
    const offered = seat === bettor ? Math.min(entrant.last?.bet ?? FIRST_BET, maxBet) : 0;
    const own = rules.seatOf(entrant, bets[seat] ?? offered);
    return { ...own, maxBet, canRebuy: false, mustRebuy: false };
  });
  const played = onFelt && replay(onFelt);
  const carry = played?.carry ?? contest.carry;
  return {
    ...{ game, limits, seats, drafts, carry, winner: null, conceded: null },
    seating: { game, rules: houseRules, seats: entrants.map(occupantOf) },
    shuffleDue: engine.isShuffleDue?.(houseRules, carry, rules.nextSeated(contest).length) ?? false,
    round: played && viewRound(onFelt, played),
  };
}

export function usualTournament({
  usualTournament: plan,
  players,
}: Profile): TournamentPlan | null {
  const isHere = (seat: Occupant): boolean =>
    'computer' in seat || players.some(({ id }) => id === seat.playerId);
  return plan && { ...plan, seats: plan.seats.filter(isHere) };
}
