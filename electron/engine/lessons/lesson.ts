/**
 * A lesson is data: cards, moves and sentences. A sentence names a figure in braces, as in
 * "{worth double}", and the figure is worked out where the sentence is said.
 */
import type { Hint } from '#shared/advice.ts';
import type { Standard } from '#shared/coaching.ts';
import type { Answer, Carry, Computer, Game, Position } from '#shared/game.ts';
import type { Rules, Strategy, Topic } from '#shared/game.ts';
import type { Outcome, RoundProgress } from '#shared/round.ts';

/**
 * A remark, a move to make, or a question with a few choices. `otherwise` is the reason given to a
 * wrong answer, and for a move it is the coach's unless written.
 */
export type Step<G extends Game = Game> =
  | { say: string }
  | { say: string; move: Answer<G>; otherwise?: string }
  | { say: string; choices: string[]; right: string; otherwise: string };

export interface LessonHand<G extends Game = Game> {
  /** A set deal, with spaces between its cards. */
  cards: string;
  /** Unless given, what the hand before left. */
  carry?: Carry<G>;
  /** Unless given, the smallest. */
  bet?: number;
  /** Before the deal. */
  before?: Step<G>[];
  /** Each comes when the cards rest: at the learner's next decision, or else at the end. */
  steps: Step<G>[];
  /** What the sentences take for granted, which the tests hold the engine to. */
  outcome: Outcome;
}

export interface Lesson<G extends Game = Game> {
  /** Saved progress goes by it. */
  id: string;
  title: string;
  about: string;
  /** Where they differ from the game's defaults. */
  rules?: Partial<Rules<G>>;
  notes: Record<string, string>;
  hands: LessonHand<G>[];
}

/** What a lesson asks of the coach, who may be on another thread. */
export interface Teacher {
  hint(asked: { position: Position; standard: Standard }): Promise<Hint>;
  move(computer: Computer, position: Position): Promise<Answer>;
  strategy(subject: { game: Game; topic: Topic }): Promise<Strategy>;
}

/** The table as it is when a sentence is said. */
export interface Scene<G extends Game = Game> {
  /** With only the events so far. */
  round: RoundProgress<G>;
  /** Of the learner's present decision, or else the last one. */
  position: Position<G>;
  figures: Record<string, Figure<G>>;
  advice(): Promise<Hint>;
  strategy(topic: Topic<G>): Promise<Strategy<G>>;
}

export type Figure<G extends Game = Game> = (
  scene: Scene<G>,
  argument: string,
) => string | Promise<string>;

export interface Course<G extends Game = Game> {
  lessons: Lesson<G>[];
  /** Besides those that every game has. */
  figures: Record<string, Figure<G>>;
  /** For the rules. Each must play under any house rules, with every seat's answers given. */
  examples: { title: string; cards: string; answers: Answer<G>[] }[];
}
