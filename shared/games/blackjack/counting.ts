/** What the counting quizzes show, and their solutions. */
import type { CardFace } from '#shared/cards.ts';

export const DECK_SIZE = 52;

/** It is answered with the running count. */
export interface Countdown {
  /** The cards to turn over, a few at a time. */
  batches: CardFace[][];
}

export interface CountdownSolution {
  running: number;
  /** The cards that stayed face down. */
  held: CardFace[];
}

/** It is answered with the decks left and the true count, and its solution is a `Count`. */
export interface PlayedShoe {
  decks: number;
  cardsLeft: number;
  running: number;
  /** In decks: how far off an eye may be. */
  leeway: number;
}
