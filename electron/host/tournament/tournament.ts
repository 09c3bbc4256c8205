/** A tournament from its beginning to its last line, and what a player sees of it. */
import { engineOf, eventOf, FINAL } from '#engine/games/registry.ts';
import { LIMITS } from '#engine/money.ts';
import * as rules from '#engine/tournament/contest.ts';
import { fatesOf, mayPlayOut } from '#engine/tournament/fate.ts';
import { needsOf } from '#engine/tournament/needs.ts';
import { writeLimits } from '#shared/bet-limits.ts';
import { Refusal } from '#shared/refusal.ts';
import type { Seat } from '#shared/table.ts';
import { ENTRANTS, FORMATS, type Standing } from '#shared/tournament.ts';
import type { TournamentPlan, TournamentView } from '#shared/tournament.ts';
import { msg } from '#shared/words/say.ts';
import type { Commands } from '../command.ts';
import { replay } from '../replay.ts';
import type { NewEntry } from '../saves/entries.ts';
import type { Profile } from '../saves/profile.ts';
import type { StoredTournament } from '../saves/schemas.ts';
import { checkSeating, findPlayer } from '../saves/seats.ts';
import { isOffTheFelt, lastLineOf } from '../saves/tournaments.ts';
import { keepRoles } from '../table/seating.ts';
import { refuseIfBusy } from '../table/table.ts';
import type { AsyncCoach } from '../threads/coach.ts';
import { computerBetsOf, placedBets, rivalIn } from './bets.ts';
import { viewRival } from './ladder.ts';
import { playComputers, playTheRest } from './off-the-felt.ts';
import { bettorAt, phaseOf, seatedAt, seatFor } from './table.ts';

export const tournamentCommands = {
  startTournament(draft, { plan }) {
    refuseIfBusy(draft);
    const {
      game,
      rules: houseRules,
      length,
      seats,
    } = (draft.usualTournament = checkPlan(draft, plan));
    keepRoles(draft, plan);
    const entrants = seats.map((seat): rules.Entrant => {
      if ('computer' in seat) return { ...seat, playerId: null };
      return { ...seat, name: findPlayer(draft, seat.playerId).name, computer: null };
    });
    const format = engineOf(game).rulebook.tournament;
    const terms = { ...rules.HOUSE_TERMS, game, rules: houseRules, format, length, entrants };
    return { type: 'tournament', terms };
  },

  resign(draft, { playerIds }) {
    const tournament = runningTournament(draft);
    const { id, contest } = tournament;
    if (draft.openRound) throw new Refusal(msg('tournament.finishThenResign'));
    if (playerIds.length === 0) throw new Refusal(msg('tournament.sayWhoResigns'));
    const entrants = [...new Set(playerIds)].map((playerId) => {
      const { name } = findPlayer(draft, playerId);
      const entrant = contest.entrants.findIndex((each) => each.playerId === playerId);
      if (rules.stillIn(contest).includes(entrant)) return entrant;
      throw new Refusal(msg('tournament.notIn', { name }));
    });
    if (rules.hasBets(contest)) tournament.computerBets = computerBetsOf(tournament);
    return { type: 'resigned', tournament: id, entrants };
  },

  playOut(draft, _, coach) {
    const tournament = runningTournament(draft);
    if (draft.openRound) throw new Refusal(msg('tournament.finishRound'));
    if (!outlookOf(draft, tournament).mayPlayOut) throw new Refusal(msg('tournament.stillOpen'));
    return playTheRest(tournament, coach);
  },

  leaveTournament(draft) {
    refuseIfBusy(draft);
    draft.tournament = null;
  },
} satisfies Partial<Commands>;

function checkPlan(profile: Profile, { length, ...seating }: TournamentPlan): TournamentPlan {
  const count = seating.seats.length;
  if (count < ENTRANTS.lowest || count > ENTRANTS.highest) {
    throw new Refusal(msg('tournament.entrantCount', { ...ENTRANTS, count }));
  }
  const engine = engineOf(seating.game);
  const format = engine.rulebook.tournament;
  const lengths: readonly number[] = FORMATS[format].lengths;
  if (!lengths.includes(length)) {
    throw new Refusal(
      msg(`tournament.wrongLength.${format}`, { lengths: { or: lengths }, length }),
    );
  }
  const dukes = seating.seats.filter(({ playsToWin }) => playsToWin).length;
  if (dukes > 1) throw new Refusal(msg('winning.refusal.oneDuke'));
  if (dukes > 0 && !engine.roundModel) throw new Refusal(msg('winning.refusal.dukeNeedsChips'));
  engine.open(seating.rules);
  // A tournament has limits of its own, whatever the table's rules say.
  if ('limits' in seating.rules) seating.rules = { ...seating.rules, limits: writeLimits(LIMITS) };
  return { ...checkSeating(profile, seating, { seats: ENTRANTS }), length };
}

/** It may be over. */
export function lastTournament({ tournament }: Profile): StoredTournament {
  if (!tournament) throw new Refusal(msg('tournament.none'));
  return tournament;
}

function runningTournament(profile: Profile): StoredTournament {
  const tournament = lastTournament(profile);
  if (tournament.isClosed) throw new Refusal(msg('tournament.isOver'));
  return tournament;
}

/** Whether a line is due that no person has a part in: play between computers, or the last line. */
export function hasLineDue({ tournament }: Profile): boolean {
  if (!tournament || tournament.isClosed) return false;
  return rules.isOver(tournament.contest) || isOffTheFelt(tournament.contest);
}

export async function dueLine(draft: Profile, coach: AsyncCoach): Promise<NewEntry> {
  const tournament = runningTournament(draft);
  if (isOffTheFelt(tournament.contest)) return playComputers(tournament, coach);
  const line = lastLineOf(tournament, (playerId) => findPlayer(draft, playerId).bankroll);
  if (line.type === 'prize') findPlayer(draft, line.playerId).bankroll = line.bankroll;
  return line;
}

/** What the bets and cards in sight say of first place. */
function outlookOf(
  { openRound }: Profile,
  tournament: StoredTournament,
): Pick<TournamentView, 'fates' | 'mayPlayOut' | 'needs'> {
  const { contest } = tournament;
  if (rules.isOver(contest)) return { fates: [], mayPlayOut: false, needs: null };
  const engine = engineOf(contest.game);
  const dealt = openRound?.setup.seats.map(({ bet }) => bet);
  const bets = dealt ?? (rules.hasBets(contest) ? placedBets(tournament) : []);
  const fates = fatesOf(engine, contest, bets);
  const needs = needsOf(engine, contest, bets, openRound && replay(openRound).progress);
  return { fates, mayPlayOut: mayPlayOut(contest, fates), needs };
}

export function viewTournament(profile: Profile, tournament: StoredTournament): TournamentView {
  const { id, event, contest } = tournament;
  const { game, rules: houseRules, format, length, played, meetings } = contest;
  const phase = phaseOf(profile, tournament);
  const seated = seatedAt(profile, tournament);
  const isSettled = phase === 'over' || (phase !== 'playing' && tournament.lastRound !== null);
  const at = meetings.findLastIndex(
    ({ entrants, rounds }) =>
      entrants.every((entrant, seat) => entrant === seated[seat]) && (rounds > 0 || !isSettled),
  );
  const meeting = meetings[at];
  const goesOn = phase !== 'over' && (meeting?.winner ?? null) === null;
  const round = Math.max((meeting?.rounds ?? played) + Number(goesOn), 1);
  const roundsLeft = rules.roundsLeft(contest);
  const winner = rules.winnerOf(contest);
  const ladder = event && { ...eventOf(event.id), ...event };
  return {
    ...{ id, game, format, phase, seated, round, roundsLeft, meetings, winner },
    plan: { game, rules: houseRules, length, seats: contest.entrants.map(seatFor) },
    event: ladder && {
      ...{ id: ladder.id, name: ladder.name, entry: ladder.entry, prize: ladder.prize },
      isFinal: ladder.id === FINAL.id,
    },
    standings: standingsOf(tournament),
    order: phase === 'over' ? [] : rules.nextSeated(contest),
    bettor: bettorAt(profile, tournament),
    meeting: meeting ? at : null,
    isPlayOff: meeting ? meeting.target !== length : roundsLeft === 0 && round > length,
    tie: rules.tieOf(contest),
    ...outlookOf(profile, tournament),
    hints: event === null,
    unlocked:
      ladder?.isNew && winner !== null && rules.hasPerson(contest, [winner]) ? ladder.unlock : null,
  };
}

function standingsOf(tournament: StoredTournament): Standing[] {
  const { contest } = tournament;
  const standings = rules.placesOf(contest).map((place, entrant): Standing => {
    const { name, playerId, computer, role, exit } = rules.entrantAt(contest, entrant);
    const rival = rivalIn(tournament, entrant);
    return {
      ...{ entrant, name, playerId, computer, role, place },
      rival: rival ? viewRival(rival) : null,
      score: rules.scoreOf(contest, entrant),
      status: exit?.status ?? 'in',
    };
  });
  return standings.sort((first, second) => first.place - second.place);
}

export function usualTournament({
  usualTournament: plan,
  players,
}: Profile): TournamentPlan | null {
  const isHere = (seat: Seat): boolean =>
    'computer' in seat || players.some(({ id }) => id === seat.playerId);
  return plan && { ...plan, seats: plan.seats.filter(isHere) };
}
