/** Where a total may land, if the cards that are on offer are taken. */
import type { Thousandths } from '#shared/games/twenty-one/points.ts';
import type { Opening } from '#shared/games/twenty-one/types.ts';
import type { Range } from '#shared/numbers.ts';

export const ONE_MORE = {
  attack: { attack: 1, dependent: 0 },
  dependent: { attack: 0, dependent: 1 },
} as const;

/** A count may be typed that is more than the rules allow. */
export function atMost({ attack, dependent }: Opening, most: number): Opening {
  return { attack: Math.min(attack, most), dependent: Math.min(dependent, most) };
}

export function reachOf(
  total: Thousandths,
  cards: Opening,
  { attack, dependent }: Record<keyof Opening, Range>,
): Range {
  return {
    lowest: total + cards.attack * attack.lowest - cards.dependent * dependent.highest,
    highest: total + cards.attack * attack.highest - cards.dependent * dependent.lowest,
  };
}
