/** What the counting quizzes show, and their solutions. */
import type { CardFace } from '#shared/cards.ts';
import { AT_THE_TABLE } from '#shared/drills.ts';
import { HI_LO } from './count-systems.ts';

export const DECK_SIZE = 52;

const COUNTED_TOPICS = [
  ...['countdown', 'countdown-several', 'true-count', 'true-count-by-eye'],
  ...['indices', AT_THE_TABLE],
];

/** One count is harder than another, so each has scores of its own. */
export function scoredAs(topic: string, system: string = HI_LO.id): string {
  return system !== HI_LO.id && COUNTED_TOPICS.includes(topic) ? `${topic} ${system}` : topic;
}

/** The person's count, as it was when the question was put. */
export interface Counted {
  system: string;
}

/** The table's question. It is answered with the running count, and its solution is a `Count`. */
export interface CountAsked extends Counted {
  /** The count after a shuffle. */
  start: number;
}

/** It is answered with the running count. */
export interface Countdown extends Counted {
  /** The cards to turn over, a few at a time. */
  batches: CardFace[][];
}

export interface CountdownSolution {
  running: number;
  /** The cards that stayed face down. */
  held: CardFace[];
  /** What they bring the count to. */
  end: number;
}

/** It is answered with the decks left and any true count, and its solution is a `Count` with `ShoeMarks`. */
export interface PlayedShoe {
  /** The tray has a mark for each deck. */
  isMarked: boolean;
  decks: number;
  cardsLeft: number;
  /** Null for an unbalanced count, which has no true count to ask for. */
  running: number | null;
  /** In decks: how far off an eye may be. */
  leeway: number;
}

export interface ShoeMarks {
  areDecksRight: boolean;
  /** Or none was asked for. */
  isCountRight: boolean;
}
