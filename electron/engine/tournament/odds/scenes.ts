/** A round from when the dealer's card is shown. The seats' results are linked by that one hand. */
import type { Computer, Game } from '#shared/game.ts';
import { sizeOf } from '../../cards/shoe.ts';
import type { Solver } from '../../solver.ts';
import type { Rival } from '../ladder.ts';
import { POINTS } from './dealer-ends.ts';
import type { RoundModel, Sight } from './model.ts';
import { spreadOf, Steps, type Spread, type Step } from './steps.ts';

export type Manner = Pick<Rival, 'computer' | 'habit'>;

export interface Scene {
  /** The chance of each card, and of each of the dealer's endings. */
  cards: Float64Array;
  ends: Float64Array;
  /** By seat: where it stands, simplified, and how it will finish if it keeps to its habits. */
  starts: Step[];
  spreads: Spread[];
}

export function sharesOf(counts: ArrayLike<number>): Float64Array {
  const shares = Float64Array.from(counts);
  const all = shares.reduce((sum, count) => sum + count, 0);
  return shares.map((count) => count / all);
}

/** With fewer cards than this left, the shoe may well run dry, and a fresh one stands in. */
const FEWEST_CARDS = 16;

/** It remembers what holds for a fresh shoe under one set of rules. */
export class Scenes {
  readonly steps: Steps;
  readonly cards: Float64Array;
  readonly #ends: Float64Array[];
  readonly #spreads = new Map<Manner['habit'], Map<Computer, Spread[]>>();

  constructor(
    readonly model: RoundModel,
    private readonly solver: Solver<Game>,
  ) {
    this.steps = new Steps(model);
    this.cards = sharesOf(model.fresh);
    this.#ends = POINTS.map((up, card) => {
      const left = model.fresh.with(card, (model.fresh[card] as number) - 1);
      return this.steps.dealer.chances(up, left);
    });
  }

  /** By the dealer's card, for a round that is yet to be dealt. */
  ahead(manners: Manner[]): Scene[] {
    const spreads = manners.map((manner) => this.#spreadsOf(manner));
    return POINTS.map((up, card) => {
      const start = this.#simplified(this.model.begin(up, Infinity));
      return {
        cards: this.cards,
        ends: this.#ends[card] as Float64Array,
        starts: manners.map(() => start),
        spreads: spreads.map((byCard) => byCard[card] as Spread),
      };
    });
  }

  at(sight: Sight<unknown>, manners: Manner[]): Scene {
    const { up, ruledOut, held } = sight;
    const left = sizeOf(sight.left) < FEWEST_CARDS ? this.model.fresh : sight.left;
    const cards = sharesOf(left);
    return {
      cards,
      ends: sharesOf(this.steps.dealer.chances(up, left, ruledOut)),
      starts: held.map((each) => this.#simplified(each)),
      spreads: held.map((each, seat) => this.#spread(each, up, cards, manners[seat] as Manner)),
    };
  }

  #simplified(held: unknown): Step {
    return this.steps.of(this.model.simplified(held));
  }

  #spreadsOf(manner: Manner): Spread[] {
    const { habit, computer } = manner;
    const known = this.#spreads.get(habit) ?? new Map<Computer, Spread[]>();
    const spreads =
      known.get(computer) ??
      POINTS.map((up) => this.#spread(this.model.begin(up, Infinity), up, this.cards, manner));
    this.#spreads.set(habit, known.set(computer, spreads));
    return spreads;
  }

  #spread(held: unknown, up: number, cards: Float64Array, manner: Manner): Spread {
    const { model } = this;
    return spreadOf(this.steps.of(held), cards, ({ held, answers, next }) => {
      const position = model.positionOf(held, up);
      const answer =
        manner.habit?.(position) ?? this.solver.move(model.byRote(manner.computer), position);
      return next[answers.indexOf(answer)] as Step;
    });
  }
}
