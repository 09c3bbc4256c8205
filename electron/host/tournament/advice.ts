/** The tournament as it stands, put to the coach. */
import { hasBets, type Contest } from '#engine/tournament/contest.ts';
import { raceIn, raceOf } from '#engine/tournament/race.ts';
import { Refusal } from '#shared/refusal.ts';
import type { Question } from '#shared/round.ts';
import type { TournamentPhase } from '#shared/tournament.ts';
import type { BetAdvice, MoveAdvice, Race } from '#shared/winning.ts';
import { msg } from '#shared/words/say.ts';
import { replay, type StoredRound } from '../replay.ts';
import type { Profile } from '../saves/profile.ts';
import type { AsyncCoach } from '../threads/coach.ts';
import { checkBet } from '../table/table.ts';
import { placedBets } from './bets.ts';
import { phaseOf, tournamentTable } from './table.ts';
import { lastTournament } from './tournament.ts';

/** The ladder gives no hints, and holds the chances back. */
export function raceNow(
  profile: Profile,
  wanted?: TournamentPhase,
): { contest: Contest; race: Race } {
  const tournament = lastTournament(profile);
  const { contest, event } = tournament;
  const phase = phaseOf(profile, tournament);
  if (event || !hasBets(contest) || phase !== (wanted ?? phase)) {
    throw new Refusal(msg('coach.race.noHint'));
  }
  const race = profile.openRound
    ? raceIn(contest, null, replay(profile.openRound).progress)
    : raceOf(contest, null, phase === 'over' ? [] : placedBets(tournament));
  return { contest, race };
}

export function adviseBet(profile: Profile, coach: AsyncCoach, bet?: number): Promise<BetAdvice> {
  const { race } = raceNow(profile, 'betting');
  const tournament = lastTournament(profile);
  const table = tournamentTable(profile, tournament);
  if (bet !== undefined) checkBet(table, table.due[0] as number, bet);
  return coach.adviseBet(race, bet);
}

export function adviseMove(profile: Profile, coach: AsyncCoach): Promise<MoveAdvice> {
  const { race } = raceNow(profile, 'playing');
  const { question } = replay(profile.openRound as StoredRound).progress;
  return coach.adviseMove(race, question as Question);
}
