/** Hi-Lo. A whole deck counts to 0, so the cards left tell the count of those seen. */
import { sizeOf } from '#engine/cards/shoe.ts';
import type { Count } from '#shared/games/blackjack/types.ts';
import { CARDS, DECK_SIZE, leftInFull, ONE_DECK, pointsOfCard, type Left } from './left.ts';

export function hiLoOf(points: number): number {
  return points <= 6 ? 1 : points >= 10 ? -1 : 0;
}

const TAGS = CARDS.map((card) => hiLoOf(pointsOfCard(card)));
const COUNTED_IN_DECK = sizeOf(ONE_DECK.filter((_, card) => TAGS[card] !== 0));

export function runningCountOf(left: Left): number {
  let running = 0;
  for (let card = 0; card < TAGS.length; card++) {
    running -= (TAGS[card] as number) * (left[card] as number);
  }
  return running;
}

export function trueCountOf(left: Left): number {
  const size = sizeOf(left);
  return size > 0 ? (runningCountOf(left) * DECK_SIZE) / size : 0;
}

export function countOf(left: Left): Count {
  const decksLeft = sizeOf(left) / DECK_SIZE;
  return { running: runningCountOf(left), trueCount: trueCountOf(left), decksLeft };
}

/** The average shoe at a true count: low cards give way to high ones, each in proportion. */
export function shoeAtCount(decks: number, trueCount: number): Left {
  return leftInFull(decks).map(
    (count, card) => count * (1 - ((TAGS[card] as number) * trueCount) / COUNTED_IN_DECK),
  );
}
