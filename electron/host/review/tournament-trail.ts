/** Checks each tournament line by line: seats, chips, shoe and prize, and what people have won. */
import { isDeepStrictEqual } from 'node:util';
import type { Entry } from '../saves/entries.ts';
import type { Profile } from '../saves/profile.ts';
import type { StoredTournament } from '../saves/schemas.ts';
import { followLine, honoursOf, type Competition } from '../saves/tournaments.ts';

export class TournamentTrail {
  readonly #state: Competition = { tournament: null, honours: {} };
  #isWhole = true;

  /** After a gap in the history, the rest of a tournament is taken on trust. */
  lose(): void {
    this.#state.tournament = null;
    this.#isWhole = false;
  }

  /** Gives the problem with a line, or null. */
  follow(entry: Entry): string | null {
    const isTrusted = this.#isLost;
    if (followLine(this.#state, entry) || isTrusted) return null;
    const place = entry.type === 'round' ? `Round ${entry.round}` : `History line ${entry.line}`;
    return `${place}: it does not follow from the tournament so far.`;
  }

  /** Gives the problem with the profile's tournament or honours, or null. */
  compare(profile: Profile): string | null {
    const [told, found] = [profile.tournament, this.#state.tournament].map(underWay);
    if (!this.#isLost && !isDeepStrictEqual(told, found)) {
      return 'In the profile, the tournament does not follow from the history.';
    }
    const wrong = profile.players.find(({ id }) => {
      const [told, found] = [honoursOf(profile, id), honoursOf(this.#state, id)];
      return !isDeepStrictEqual([told.won, told.ahead], [found.won, found.ahead]);
    });
    if (!wrong || !this.#isWhole) return null;
    return `In the profile, the wins of ${wrong.name} do not follow from the history.`;
  }

  get #isLost(): boolean {
    return !this.#isWhole && !this.#state.tournament;
  }
}

/** All that the history decides of it. */
function underWay(tournament: StoredTournament | null): object | null {
  if (!tournament || tournament.isClosed) return null;
  const { id, event, contest } = tournament;
  const entrants = contest.entrants.map((entrant) => ({ ...entrant, name: '' }));
  return { id, prize: event?.prize, ...contest, entrants };
}
