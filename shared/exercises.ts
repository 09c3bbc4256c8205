/** Every kind of exercise is begun, answered and shown in the same way. */
import type { PlayedHand, ReviewedHand } from './daily.ts';
import type { DrillChoice, DrillHand, DrillResult, Feedback, Puzzle, Score } from './drills.ts';
import type { Answer, Game } from './game.ts';
import type { Correction, LessonStep } from './lessons.ts';
import type { Message } from './words/message.ts';

/** What each kind is chosen by, asks, says of an answer, and ends in. */
export interface Kinds {
  lesson: {
    choice: { lessonId: string };
    ask: LessonStep;
    feedback: Correction | null;
    result: null;
  };
  /** Of hands. With nothing to ask, it has no result. */
  drill: { choice: DrillChoice; ask: DrillHand; feedback: Feedback; result: DrillResult | null };
  /** A drill of a game's own kind of question, whose feedback is the solution. */
  quiz: { choice: DrillChoice; ask: object; feedback: object; result: DrillResult };
  /** One such question at the live table. It ends in the person's running score. */
  check: { choice: { game: Game }; ask: object; feedback: object; result: Score };
  /** Today's deal, or one that the person began on another day. */
  day: { choice: { date: string }; ask: Puzzle; feedback: PlayedHand; result: ReviewedHand[] };
}

export type Kind = keyof Kinds;

/** A move, a place among choices, typed numbers, or null for a remark that has been heard. */
export type Given = Answer | number | readonly number[] | null;

/** `allowed` meets the person's own standard, in a drill that looks for more. */
export type Verdict = 'right' | 'allowed' | 'wrong';

export interface Judgement<K extends Kind = Kind> {
  verdict: Verdict;
  feedback: Kinds[K]['feedback'];
}

export interface Turn<K extends Kind = Kind> {
  /** An answer names it, so that a double click counts once. */
  id: number;
  ask: Kinds[K]['ask'];
  /** It was missed earlier, and scores nothing now. */
  isRepeat: boolean;
  /** It goes on from the last answer, as the rest of a hand does, and scores nothing. */
  isSequel: boolean;
}

export interface ExerciseView<K extends Kind = Kind> {
  choice: Kinds[K]['choice'];
  /** How many questions score. */
  length: number;
  /** Of those answered so far. A null won no point and was no mistake. */
  marks: (boolean | null)[];
  /** Null once it is over. */
  turn: Turn<K> | null;
  result: Kinds[K]['result'] | null;
}

export interface Attempt<K extends Kind = Kind> {
  judgement: Judgement<K>;
  next: ExerciseView<K>;
  /** Why the answer was not saved, in an exercise that goes on all the same. */
  unsaved?: Message;
}
