/** The arithmetic that both solvers do on chances. */
import type { Chances } from '#shared/advice.ts';
import type { Outcome } from '#shared/games.ts';
import type { Answer } from '#shared/position.ts';

/** Values this near each other are equal: the rest is rounding. */
export const EQUAL_WITHIN = 1e-9;

/** An answer and where it leads. Lists of them run from the fewest cards to the most. */
export interface Option<Given extends Answer = Answer> {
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

/** The expected gain per unit bet, since a win pays even money. */
export function valueOf({ win, lose }: Chances): number {
  return win - lose;
}

export function isBetter(chances: Chances, than: Chances): boolean {
  return valueOf(chances) - valueOf(than) > EQUAL_WITHIN;
}

/** The first option that no other betters, which is the one with the fewest cards. */
export function bestOf<Item extends Option>(options: readonly Item[]): Item {
  const top = options.reduce((top, option) =>
    valueOf(option.chances) > valueOf(top.chances) ? option : top,
  );
  return options.find(({ chances }) => !isBetter(top.chances, chances)) ?? top;
}
