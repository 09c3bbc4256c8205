/** Checks that each round is dealt from the shoe that its game's last round left. */
import { isDeepStrictEqual } from 'node:util';
import { engineOf } from '#engine/games/registry.ts';
import type { PlayedRound } from '#engine/round.ts';
import type { Carry, Game, Rules } from '#shared/game.ts';
import type { StoredTable } from '../saves/profile.ts';

interface Standing {
  rules: Rules;
  carry: Carry;
}

export class ShoeTrail {
  readonly #last = new Map<Game, Standing>();
  #isWhole = true;

  /** After a gap in the history, each game's next shoe is taken on trust. */
  lose(): void {
    this.#last.clear();
    this.#isWhole = false;
  }

  /** Gives the problem with a round's shoe, or null. */
  follow(round: number, { progress: { setup }, carry }: PlayedRound): string | null {
    const follows = this.#follows(setup.game, setup);
    this.#last.set(setup.game, { rules: setup.rules, carry });
    return follows ? null : `Round ${round}: its shoe does not follow from the last round’s.`;
  }

  /** Gives the problem with the shoes that wait for the next round, or null. */
  compare(tables: StoredTable[]): string | null {
    const follow = tables.every(({ seating: { game, rules }, carry }) =>
      this.#follows(game, { rules, carry }),
    );
    return follow ? null : 'In the profile, the shoe does not follow from the last round’s.';
  }

  /** A full shoe always may: a new table, as with new rules, leaves no line in the history. */
  #follows(game: Game, { rules, carry }: Standing): boolean {
    const engine = engineOf(game);
    if (!engine.isShuffleDue || isDeepStrictEqual(carry, engine.open(rules))) return true;
    const last = this.#last.get(game);
    return last ? isDeepStrictEqual(last, { rules, carry }) : !this.#isWhole;
  }
}
