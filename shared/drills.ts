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
  /** 'chart', 'mistakes', 'exceptions', 'indices', 'cell', or the name of a part of the chart. */
  topic: string;
  /** Which cell. */
  place?: Place;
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

export interface DrillHand {
  /** An answer names it, so that a double click counts once. */
  turn: number;
  puzzle: Puzzle;
  /** It was missed earlier in this drill, and scores nothing now. */
  isRepeat: boolean;
  /** Only for the person's own mistake. The round is the latest in which they made it. */
  past: (Toll & { line: number; round: number; isCostly: boolean; streak: number }) | null;
}

export interface DrillView {
  /** How many hands score. None if the topic has nothing to ask. */
  length: number;
  /** Of those answered so far. */
  marks: boolean[];
  /** Null once the drill is over. */
  hand: DrillHand | null;
  result: DrillResult | null;
}

export interface Attempt {
  /** `allowed` meets the person's own standard, in a drill that looks for more. */
  verdict: 'right' | 'allowed' | 'wrong';
  hint: Hint;
  choice: Choice;
  /** How many times running this position has now been solved. */
  streak: number;
  next: DrillView;
}
