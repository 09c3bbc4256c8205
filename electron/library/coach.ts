/** The coach of the two original games. Its types name those alone, so a new game widens none. */
import { ENGINES } from '#engine/games/registry.ts';
import { Coach as EngineCoach, checkComputer, type Assessment } from '#engine/coach.ts';
import type * as Coaching from '#shared/advice.ts';
import type * as Games from '#shared/game.ts';
import { checkPairing } from '#engine/games/twenty-one/check-position.ts';
import { valueBetween } from '#engine/games/twenty-one/computers.ts';
import { DuelSolver } from '#engine/games/twenty-one/solver/solver.ts';
import type { GoldDukeStrategy, TieRule } from '#shared/games/goldduke/types.ts';
import type { DuelComputer, DuelPairing, DuelStrategy } from '#shared/games/twenty-one/types.ts';

type Original = 'goldduke' | 'twenty-one';

export type Position = Games.Position<Original>;
export type Answer = Games.Answer<Original>;
export type Computer = Games.Computer<Original>;
export type Choice = Required<Coaching.Choice<Original>>;

export interface Advice {
  /** Every legal answer, from the fewest cards to the most. */
  choices: Choice[];
  /** Of equally good choices, the one with the fewest cards. */
  best: Choice;
}

/** What it returns is the caller's to keep: it shares nothing with the solvers' caches. */
export class Coach {
  readonly #coach = new EngineCoach(ENGINES);
  readonly #duel = new DuelSolver();

  advise(position: Position): Advice {
    return this.#coach.advise(position) as Advice;
  }

  /** Grades one answer as `advise` would, at a fraction of the cost. */
  assess(position: Position, answer: Answer): Assessment<Original> {
    return this.#coach.assess(position, answer) as Assessment<Original>;
  }

  move(computer: Computer, position: Position): Answer {
    return this.#coach.move(computer, position) as Answer;
  }

  goldDukeStrategy(ties: TieRule): GoldDukeStrategy {
    return this.#coach.strategy({ game: 'goldduke', topic: { ties } });
  }

  duelStrategy(pairing: DuelPairing): DuelStrategy {
    return this.#coach.strategy({ game: 'twenty-one', topic: pairing });
  }

  /** What a lone seat is worth before the deal, played perfectly. */
  goldDukeValue(ties: TieRule): number {
    return this.goldDukeStrategy(ties).returns.perfect;
  }

  /** What the lead is worth before the deal. Only the value between perfect players is cached. */
  duelValue(
    pairing: DuelPairing,
    leading: DuelComputer = 'perfect',
    following: DuelComputer = 'perfect',
  ): number {
    checkPairing(pairing);
    return [leading, following].every(
      (kind) => checkComputer(ENGINES['twenty-one'], kind) === 'perfect',
    )
      ? this.duelStrategy(pairing).value
      : valueBetween(pairing, leading, following, this.#duel);
  }
}
