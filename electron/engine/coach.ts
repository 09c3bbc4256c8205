import type {
  Advice,
  Chances,
  Choice,
  DuelPairing,
  DuelStrategy,
  GoldDukeStrategy,
  Grade,
} from '#shared/advice.ts';
import { DUEL_COMPUTERS, GAMES, GOLDDUKE_COMPUTERS } from '#shared/games.ts';
import type { Computer, DuelComputer, TieRule } from '#shared/games.ts';
import type { Answer, Position } from '#shared/position.ts';
import { checkCardAnswer, checkOpening } from './answers.ts';
import { bestOf, valueOf, type Option } from './chances.ts';
import { checkGoldDukePosition, checkTies } from './goldduke/check-position.ts';
import { createGoldDukeComputer } from './goldduke/computers.ts';
import { GoldDukeSolver } from './goldduke/solver/solver.ts';
import { judge } from './grades.ts';
import { checkOneOf } from './one-of.ts';
import { checkDuelPosition, checkPairing } from './twenty-one/check-position.ts';
import { createDuelComputer, valueBetween } from './twenty-one/computers.ts';
import { DuelSolver } from './twenty-one/solver/solver.ts';

/** One decision, graded. Values are per unit bet. */
export interface Assessment {
  best: Answer;
  bestValue: number;
  value: number;
  cost: number;
  grade: Grade;
}

/**
 * Knows the exact worth of every choice in both games, from positions alone, and refuses impossible
 * ones. The first question about an HD pairing takes a while, so hold one coach, on a thread of
 * its own. What it returns is the caller's to keep: it shares nothing with the solvers' caches.
 */
export class Coach {
  readonly #goldDuke = new GoldDukeSolver();
  readonly #duel = new DuelSolver();

  /** The choices run from the fewest cards to the most. */
  advise(position: Position): Advice {
    checkPosition(position);
    const options: readonly Option[] =
      position.game === 'goldduke'
        ? this.#goldDuke.options(position)
        : this.#duel.options(position);
    const best = bestOf(options);
    const choices = options.map(({ answer, chances }): Choice => {
      const value = valueOf(chances);
      const verdict = judge(valueOf(best.chances), value);
      return { answer: copyOf(answer), value, ...verdict, chances: { ...chances } };
    });
    return { choices, best: choices[options.indexOf(best)] as Choice };
  }

  /** Grades one answer as `advise` would, at a fraction of the cost. */
  assess(position: Position, answer: Answer): Assessment {
    checkPosition(position);
    const { best, chosen } = this.#compare(position, answer);
    const [bestValue, value] = [valueOf(best.chances), valueOf(chosen)];
    return { best: copyOf(best.answer), bestValue, value, ...judge(bestValue, value) };
  }

  move(computer: Computer, position: Position): Answer {
    checkPosition(position);
    if (position.game === 'goldduke') {
      const kind = checkOneOf(computer, GOLDDUKE_COMPUTERS, 'A GoldDuke computer');
      return createGoldDukeComputer(kind, kind, this.#goldDuke).howManyCardsDoYouWant(position);
    }
    return copyOf(createDuelComputer(checkDuelComputer(computer), this.#duel)(position));
  }

  goldDukeStrategy(ties: TieRule): GoldDukeStrategy {
    const { returns, chart } = this.#goldDuke.strategy(checkTies(ties));
    return { ties, returns: { ...returns }, chart: chart.map((column) => ({ ...column })) };
  }

  duelStrategy(pairing: DuelPairing): DuelStrategy {
    checkPairing(pairing);
    const { opening, replies, ...rest } = this.#duel.strategy(pairing);
    return {
      ...rest,
      opening: { ...opening },
      replies: replies.map(({ from, opening }) => ({ from, opening: { ...opening } })),
    };
  }

  /** What a lone seat is worth before the deal, played perfectly. */
  goldDukeValue(ties: TieRule): number {
    return this.#goldDuke.strategy(checkTies(ties)).returns.perfect;
  }

  /** What the lead is worth before the deal. Only the value between perfect players is cached. */
  duelValue(
    pairing: DuelPairing,
    leading: DuelComputer = 'perfect',
    following: DuelComputer = 'perfect',
  ): number {
    checkPairing(pairing);
    return [leading, following].map(checkDuelComputer).every((kind) => kind === 'perfect')
      ? this.#duel.value(pairing)
      : valueBetween(pairing, leading, following, this.#duel);
  }

  #compare(position: Position, answer: Answer): { best: Option; chosen: Chances } {
    if (position.game === 'goldduke') {
      const options = this.#goldDuke.options(position);
      const { chances } = options[checkCardAnswer(answer)] as Option;
      return { best: bestOf(options), chosen: chances };
    }
    const legal = position.step === 'opening' ? checkOpening(answer) : checkCardAnswer(answer);
    return { best: this.#duel.best(position), chosen: this.#duel.chancesOf(position, legal) };
  }
}

export function checkPosition(position: Position): void {
  checkOneOf(position.game, GAMES, 'The game');
  if (position.game === 'goldduke') checkGoldDukePosition(position);
  else checkDuelPosition(position);
}

function checkDuelComputer(computer: Computer): DuelComputer {
  return checkOneOf(computer, DUEL_COMPUTERS, 'A Twenty-One computer');
}

function copyOf(answer: Answer): Answer {
  return typeof answer === 'number' ? answer : { ...answer };
}
