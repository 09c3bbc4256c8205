import { ACE_POINTS } from '#engine/cards/card.ts';
import { NEW_DECK } from '#engine/cards/deck.ts';

/** How many cards there are of each value, indexed by points. */
export type Counts = readonly number[];

export function countCards(cards: readonly number[]): Counts {
  const counts = new Array<number>(ACE_POINTS + 1).fill(0);
  for (const points of cards) counts[points] = countOf(counts, points) + 1;
  return counts;
}

export function countOf(counts: Counts, points: number): number {
  return counts[points] ?? 0;
}

export function without(counts: Counts, removed: Counts): Counts {
  return counts.map((count, points) => count - countOf(removed, points));
}

export function sum(numbers: readonly number[]): number {
  return numbers.reduce((total, number) => total + number, 0);
}

const DECK_POINTS = NEW_DECK.map((card) => card.points);
export const FULL_DECK: Counts = countCards(DECK_POINTS);

/** The values that a card can have, from 2 to 11. */
export const CARD_POINTS: readonly number[] = [...new Set(DECK_POINTS)];
