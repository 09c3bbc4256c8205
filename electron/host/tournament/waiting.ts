/** One thing is played at a time: everything else waits for an open round, or for a tournament. */
import { eventOf } from '#engine/tournament/registry.ts';
import { wordingOf } from '#shared/games/registry.ts';
import { Refusal } from '#shared/refusal.ts';
import type { Profile } from '../saves/profile.ts';
import type { StoredTournament } from '../saves/schemas.ts';

/** What must be finished first, as a sentence or two. */
export function unfinishedPlay({ tournament, openRound }: Profile): string | null {
  const namesOf = (seats: { name: string }[]): string => seats.map(({ name }) => name).join(', ');
  if (tournament && !tournament.isClosed) {
    const { event, contest } = tournament;
    const what = event ? eventOf(event.id).name : `A ${wordingOf(contest.game).name} tournament`;
    return `${what} is under way (${namesOf(contest.entrants)}). Finish it or resign first.`;
  }
  if (!openRound) return null;
  const { game, seats } = openRound.setup;
  return `A round of ${wordingOf(game).name} is open (${namesOf(seats)}). Finish it first.`;
}

export function refuseIfBusy(profile: Profile): void {
  const unfinished = unfinishedPlay(profile);
  if (unfinished) throw new Refusal(unfinished);
}

/** It may be over. */
export function lastTournament({ tournament }: Profile): StoredTournament {
  if (!tournament) throw new Refusal('No tournament is under way.');
  return tournament;
}

export function runningTournament(profile: Profile): StoredTournament {
  const tournament = lastTournament(profile);
  if (tournament.isClosed) throw new Refusal('The tournament is over.');
  return tournament;
}
