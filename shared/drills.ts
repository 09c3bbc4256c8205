/** Drills, as the Learn screen sees them. Sums of money are in dollars. */
import type { Choice, Hint } from './advice.ts';
import type { House, Place } from './chart.ts';
import type { Game } from './game.ts';
import type { Question, RoundProgress } from './round.ts';

/** A round that has stopped at the question to answer. */
export type Puzzle = RoundProgress & { question: Question };

/** A mistake is cleared once it is put right this many times running. */
export const SOLVES_NEEDED = 2;

export interface DrillChoice {
  house: House;
  /** 'chart', 'mistakes', 'exceptions', 'indices', 'cell', 'replayed', a part of the chart, or a quiz. */
  topic: string;
  /** Which cell. */
  place?: Place;
  /** Which decision of a replayed round, by its line of the history. */
  from?: { line: number; answersBefore: number };
}

export interface Score {
  right: number;
  outOf: number;
  seconds: number;
}

/** A person's best at each drill, and their running score at each table, by `scoreKey`. */
export type Scores = Record<string, Score>;

export function scoreKey(game: Game, topic: string): string {
  return `${game} ${topic}`;
}

/** The topic whose score is that of the questions asked at the table. */
export const AT_THE_TABLE = 'table';

/** A wrong answer to the table's question. */
export interface MissedCount {
  game: Game;
  time: string;
  /** The round after which it was asked, and that round's line of the history. */
  round: number;
  line: number;
  /** The person's count at the time, unless they had chosen none. */
  system?: string;
  given: number;
  right: number;
}

export interface DrillResult {
  score: Score;
  /** As it stood before. */
  best: Score | null;
  isRecord: boolean;
}

/** How often a person has gone wrong somewhere, and what that has cost in all. */
export interface Toll {
  times: number;
  cost: number;
}

/** A person's own mistake. The round is the latest in which they made it. */
export interface PastMistake extends Toll {
  line: number;
  round: number;
  isCostly: boolean;
  /** That round had other rules, and the hand is set out again under the drill's. */
  isMoved: boolean;
  streak: number;
}

export interface DrillHand {
  puzzle: Puzzle;
  past: PastMistake | null;
}

export interface Feedback {
  /** In the chart. Null for a decision that it has no cell for. */
  place: Place | null;
  hint: Hint;
  choice: Choice;
  /** How many times running this position has now been solved. */
  streak: number;
}
