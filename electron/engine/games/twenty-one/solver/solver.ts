import type { Chances } from '#shared/advice.ts';
import { sameAnswer } from '#shared/game.ts';
import type { Thousandths } from '#shared/games/twenty-one/points.ts';
import type { Age, DuelAnswer, DuelPairing, DuelPosition } from '#shared/games/twenty-one/types.ts';
import type { DuelStrategy, Mode, Opening } from '#shared/games/twenty-one/types.ts';
import { valueOf, type Option } from '#engine/chances.ts';
import { attackRange, OPENINGS, TARGET } from '../rules.ts';
import { Follower } from './follower.ts';
import { Leader } from './leader.ts';
import { LOWEST_TOTAL, type Turn } from './turn.ts';

type ByAge<Item> = Partial<Record<Age, Item>>;

/**
 * Solves the duel exactly. It trusts its positions, which `Coach` checks. It remembers at most four
 * followers and eight leaders, each solved when first needed.
 */
export class DuelSolver {
  readonly #followers: Record<Mode, ByAge<Follower>> = { regular: {}, hd: {} };
  readonly #leaders: Record<Mode, ByAge<ByAge<Leader>>> = { regular: {}, hd: {} };

  options(position: DuelPosition): readonly Option<DuelAnswer>[] {
    const { step, mode, me, opponent, total, against } = position;
    if (step !== 'opening') return this.#turn(position).options(step, total);
    if (against === null) return this.#leader(mode, me, opponent).openings;
    const chancesOf = this.follower(mode, me).openingsAgainst(against);
    return OPENINGS.map((answer) => ({ answer, chances: chancesOf(answer) }));
  }

  /** The best of `options`, at the cost of a look-up. */
  best(position: DuelPosition): Option<DuelAnswer> {
    const { step, mode, me, opponent, total, against } = position;
    if (step !== 'opening') return this.#turn(position).choose(step, total);
    if (against === null) return this.#leader(mode, me, opponent).bestOpening;
    return this.follower(mode, me).bestReplies(against);
  }

  /** Of one legal answer, without working out the follower's other openings. */
  chancesOf(position: DuelPosition, given: DuelAnswer): Chances {
    const { step, mode, me, against } = position;
    if (step === 'opening' && against !== null) {
      return this.follower(mode, me).openingsAgainst(against)(given as Opening);
    }
    const option = this.options(position).find(({ answer }) => sameAnswer(answer, given));
    return (option as Option<DuelAnswer>).chances;
  }

  /** To the leader, before the deal. */
  value({ mode, leader, follower }: DuelPairing): number {
    return valueOf(this.#leader(mode, leader, follower).bestOpening.chances);
  }

  strategy({ mode, leader, follower }: DuelPairing): DuelStrategy {
    const { answer: opening, chances } = this.#leader(mode, leader, follower).bestOpening;
    const replies = this.#replies(mode, follower);
    return { mode, leader, follower, value: valueOf(chances), opening, replies };
  }

  follower(mode: Mode, age: Age): Follower {
    return (this.#followers[mode][age] ??= new Follower(attackRange(age, mode)));
  }

  #leader(mode: Mode, age: Age, follower: Age): Leader {
    const byFollower = (this.#leaders[mode][age] ??= {});
    return (byFollower[follower] ??= new Leader(
      attackRange(age, mode),
      this.follower(mode, follower).bestReplies,
    ));
  }

  #turn({ mode, me, opponent, against }: DuelPosition): Turn {
    return against === null
      ? this.#leader(mode, me, opponent).turn
      : this.follower(mode, me).turn(against);
  }

  /** The first begins at the lowest total of all, and the last at the first that is over. */
  #replies(mode: Mode, age: Age): DuelStrategy['replies'] {
    const { bestReplies } = this.follower(mode, age);
    const { step } = attackRange(age, mode);
    const replies: DuelStrategy['replies'] = [];
    for (let from: Thousandths = LOWEST_TOTAL; from <= TARGET + step; from += step) {
      const opening = bestReplies(from).answer;
      if (opening !== replies.at(-1)?.opening) replies.push({ from, opening });
    }
    return replies;
  }
}
