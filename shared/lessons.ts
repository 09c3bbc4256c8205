/** Lessons as the window is given them: already played on the engine, with every figure filled in. */
import type { Answer, Game } from './game.ts';
import type { Question, RoundProgress } from './round.ts';

export interface LessonSummary {
  id: string;
  game: Game;
  title: string;
  about: string;
  hands: number;
  /** How many of its hands this person has played to the end. */
  played: number;
}

export const isFinished = ({ played, hands }: LessonSummary): boolean => played >= hands;

/** What a step waits for. `otherwise` is said to any other answer. */
export type Task =
  | { type: 'move'; question: Question; right: Answer; otherwise: string }
  | { type: 'quiz'; choices: string[]; right: string; otherwise: string };

export interface StepView {
  /** How many of the round's events have happened by then. */
  shown: number;
  say: string;
  task: Task | null;
}

export interface HandView {
  round: RoundProgress;
  steps: StepView[];
}

export interface LessonView {
  /** What stays in sight throughout: each note under its heading. */
  notes: [heading: string, note: string][];
  hands: HandView[];
}

/** A hand for a game's rules, played under the table's own. */
export interface Example {
  title: string;
  round: RoundProgress;
}
