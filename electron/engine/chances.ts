/** The arithmetic that a solver does on chances, where a win pays even money. */
import type { Chances } from '#shared/advice.ts';
import type { Outcome } from '#shared/round.ts';
import type { Valued } from './solver.ts';
import { EQUAL_WITHIN, firstBest } from './grades.ts';

/** An answer and where it leads. Lists of them run from the fewest cards to the most. */
export interface Option<Given = unknown> {
  answer: Given;
  chances: Chances;
}

/** An empty sum, for `addShare` to fill. */
export function noChances(): Chances {
  return { win: 0, push: 0, lose: 0, over: 0 };
}

export function certainly(outcome: Outcome, over: boolean): Chances {
  return {
    win: Number(outcome === 'win'),
    push: Number(outcome === 'push'),
    lose: Number(outcome === 'lose'),
    over: Number(over),
  };
}

/** Adds to `sum` one way that things can go, which happens with probability `share`. */
export function addShare(sum: Chances, share: number, chances: Chances): void {
  sum.win += share * chances.win;
  sum.push += share * chances.push;
  sum.lose += share * chances.lose;
  sum.over += share * chances.over;
}

/** The expected gain per unit bet. */
export function valueOf({ win, lose }: Chances): number {
  return win - lose;
}

export function isBetter(chances: Chances, than: Chances): boolean {
  return valueOf(chances) - valueOf(than) > EQUAL_WITHIN;
}

/** A copy, which shares nothing with the solver's caches. */
export function valued<Given>({ answer, chances }: Option<Given>): Valued<Given> {
  return {
    answer: typeof answer === 'object' ? { ...answer } : answer,
    value: valueOf(chances),
    chances: { ...chances },
  };
}

export function bestOf<Item extends Option>(options: readonly Item[]): Item {
  return firstBest(options, ({ chances }) => valueOf(chances));
}
