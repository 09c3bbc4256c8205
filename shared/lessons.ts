/** Lessons as the window is given them: already played on the engine, with every figure filled in. */
import type { Hint } from './advice.ts';
import type { Game } from './game.ts';
import type { Question, RoundProgress } from './round.ts';
import type { Message } from './words/message.ts';

export interface LessonSummary {
  id: string;
  game: Game;
  title: Message;
  about: Message;
  hands: number;
  /** The topic of the drill that it leads to. */
  drill?: string;
  /** How many of its hands this person has played to the end. */
  played: number;
}

/** The lesson that someone has open. */
export interface KeptLesson {
  playerId: string;
  lessonId: string;
  /** Otherwise it waits while they look elsewhere. */
  isInSight: boolean;
}

export const isFinished = ({ played, hands }: LessonSummary): boolean => played >= hands;

export interface LessonStep {
  /** What stays in sight throughout: each note under its heading. */
  notes: [heading: Message, note: Message][];
  /** Counted from 0. */
  hand: number;
  round: RoundProgress;
  /** How many of the round's events have happened by then. */
  shown: number;
  say: Message;
  /** It waits for a move, or for one of some choices. With neither, it is a remark. */
  question?: Question;
  choices?: Message[];
  /** A hand is passed once its last step, which is a remark, has been heard. */
  endsHand: boolean;
}

/** What is said to a wrong answer. */
export interface Correction {
  /** Only for a move that is played for money: it advises the lesson's own. */
  hint?: Hint;
  /** Unless given, the hint's. */
  reason?: Message;
}

/** A hand for a game's rules, played under the table's own. */
export interface Example {
  title: Message;
  round: RoundProgress;
}
