/**
 * The Duke bets and plays as the coach would. That takes a moment on the coach's thread, so his bet is
 * saved when it falls due, where any other computer's is worked out whenever it is wanted.
 */
import * as rules from '#engine/tournament/contest.ts';
import { raceOf } from '#engine/tournament/race.ts';
import type { Profile } from '../saves/profile.ts';
import type { StoredTournament } from '../saves/schemas.ts';
import type { AsyncCoach } from '../threads/coach.ts';
import { computerBetsOf, placedBets } from './bets.ts';

type InPlay = Pick<Profile, 'openRound'> & { tournament: StoredTournament | null };

export function isDukesBetDue({ openRound, tournament }: InPlay): boolean {
  const contest = tournament?.contest;
  if (openRound || !contest || !rules.hasBets(contest) || rules.isOver(contest)) return false;
  const next = rules.nextSeated(contest)[placedBets(tournament).length];
  return next !== undefined && rules.entrantAt(contest, next).playsToWin === true;
}

export async function placeDukesBet(draft: InPlay, coach: AsyncCoach): Promise<undefined> {
  const { tournament } = draft;
  if (!tournament || !isDukesBetDue(draft)) return;
  const race = raceOf(tournament.contest, tournament.event?.id ?? null, placedBets(tournament));
  const { best } = await coach.adviseBet(race);
  tournament.computerBets = [...computerBetsOf(tournament), best.bet];
}
