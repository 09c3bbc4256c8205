/** What runs on from line to line of the history, and must follow from the line before. */
import { isDeepStrictEqual } from 'node:util';
import { engineOf } from '#engine/games/registry.ts';
import type { PlayedRound } from '#engine/round.ts';
import type { Carry, Game, Rules } from '#shared/game.ts';
import type { Message } from '#shared/words/message.ts';
import { msg } from '#shared/words/say.ts';
import type { Entry } from '../saves/entries.ts';
import { dropNight, followNight, nightsOf, ownerOf } from '../saves/nights.ts';
import { unfinishedNight, type Nights } from '../saves/nights.ts';
import type { Profile, StoredTable } from '../saves/profile.ts';
import type { StoredTournament } from '../saves/schemas.ts';
import { followLine, honoursOf, type Competition } from '../saves/tournaments.ts';

export function placeOf(entry: Entry): Message {
  return entry.type === 'round'
    ? msg('saves.verify.round', { round: entry.round })
    : msg('saves.verify.line', { line: entry.line });
}

interface Standing {
  rules: Rules;
  carry: Carry;
}

/** Each round is dealt from the shoe that its game's last round left. */
export class ShoeTrail {
  readonly #last = new Map<Game, Standing>();
  #isWhole = true;

  /** After a gap in the history, each game's next shoe is taken on trust. */
  lose(): void {
    this.#last.clear();
    this.#isWhole = false;
  }

  /** Gives the problem with a round's shoe, or null. */
  follow(round: number, { progress: { setup }, carry }: PlayedRound): Message | null {
    const follows = this.#follows(setup.game, setup);
    this.#last.set(setup.game, { rules: setup.rules, carry });
    return follows ? null : msg('saves.verify.shoe', { round });
  }

  /** Gives the problem with the shoes that wait for the next round, or null. */
  compare(tables: StoredTable[]): Message | null {
    const follow = tables.every(({ seating: { game, rules }, carry }) =>
      this.#follows(game, { rules, carry }),
    );
    return follow ? null : msg('saves.verify.profileShoe');
  }

  /** A full shoe always may: a new table, as with new rules, leaves no line in the history. */
  #follows(game: Game, { rules, carry }: Standing): boolean {
    const engine = engineOf(game);
    if (!engine.isShuffleDue || isDeepStrictEqual(carry, engine.open(rules))) return true;
    const last = this.#last.get(game);
    return last ? isDeepStrictEqual(last, { rules, carry }) : !this.#isWhole;
  }
}

/** Seats, chips, shoe and prize, and what people have won. */
export class TournamentTrail {
  readonly #state: Competition = { tournament: null, honours: {} };
  #isWhole = true;

  /** After a gap in the history, the rest of a tournament is taken on trust. */
  lose(): void {
    this.#state.tournament = null;
    this.#isWhole = false;
  }

  /** Gives the problem with a line, or null. */
  follow(entry: Entry): Message | null {
    const isTrusted = this.#isLost;
    if (followLine(this.#state, entry) || isTrusted) return null;

    return msg('saves.verify.tournament', { place: placeOf(entry) });
  }

  /** Gives the problem with the profile's tournament or honours, or null. */
  compare(profile: Profile): Message | null {
    const [told, found] = [profile.tournament, this.#state.tournament].map(underWay);
    if (!this.#isLost && !isDeepStrictEqual(told, found)) {
      return msg('saves.verify.profileTournament');
    }
    const wrong = profile.players.find(({ id }) => {
      const [told, found] = [honoursOf(profile, id), honoursOf(this.#state, id)];
      return !isDeepStrictEqual([told.won, told.ahead], [found.won, found.ahead]);
    });
    if (!wrong || !this.#isWhole) return null;
    return msg('saves.verify.profileWins', { name: wrong.name });
  }

  get #isLost(): boolean {
    return !this.#isWhole && !this.#state.tournament;
  }
}

/** Each night's rules, chips and seeds, and people's records. */
export class NightTrail {
  readonly #state: Nights = { nights: {}, atNight: null };
  #isWhole = true;

  /** After a gap in the history, the rest of every night is taken on trust. */
  lose(): void {
    for (const playerId of Object.keys(this.#state.nights)) dropNight(this.#state, playerId);
    this.#isWhole = false;
  }

  /** Gives the problem with a line, or null. */
  follow(entry: Entry): Message | null {
    const isTrusted = !this.#isWhole && !unfinishedNight(this.#state, ownerOf(entry) ?? '');
    if (followNight(this.#state, entry) || isTrusted) return null;
    return msg('night.run.verify.line', { place: placeOf(entry) });
  }

  /** Gives the problem with the profile's nights or records, or null. */
  compare(profile: Profile): Message | null {
    const decided = (state: Nights, playerId: string): object => {
      const { levels, collection } = nightsOf(state, playerId);
      const { id, terms, choices, nets } = unfinishedNight(state, playerId) ?? {};
      return { levels, collection, id, terms, choices, nets };
    };
    const wrong = profile.players.find(
      ({ id }) => !isDeepStrictEqual(decided(profile, id), decided(this.#state, id)),
    );
    return wrong && this.#isWhole ? msg('night.run.verify.profile', { name: wrong.name }) : null;
  }
}

/** All that the history decides of it. */
function underWay(tournament: StoredTournament | null): object | null {
  if (!tournament || tournament.isClosed) return null;
  const { id, event, contest } = tournament;
  const entrants = contest.entrants.map((entrant) => ({ ...entrant, name: '' }));
  return { id, prize: event?.prize, ...contest, entrants };
}
