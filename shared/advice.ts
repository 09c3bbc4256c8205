/** What the coach knows. Values are expected gains per unit bet, with perfect play from then on. */
import type { Answer, Game } from './game.ts';

/** From the cheapest to the costliest. */
export const GRADES = ['best', 'close', 'inaccuracy', 'mistake', 'blunder'] as const;
export type Grade = (typeof GRADES)[number];

/** The grades that a watching coach stops for, and that the history counts as mistakes. */
export function isCostly(grade: Grade): boolean {
  return grade !== 'best' && grade !== 'close';
}

/** `win`, `push` and `lose` add up to 1. `over` is the chance of ending the turn over the target. */
export interface Chances {
  win: number;
  push: number;
  lose: number;
  over: number;
}

export interface Choice<G extends Game = Game> {
  answer: Answer<G>;
  value: number;
  /** The best value less this one, and exactly 0 for every choice that is as good as the best. */
  cost: number;
  grade: Grade;
  /** Only in a game whose every move ends in one outcome. */
  chances?: Chances;
}

export interface Advice<G extends Game = Game> {
  /** Every legal answer. */
  choices: Choice<G>[];
  /** Of equally good choices, the one with the fewest cards. */
  best: Choice<G>;
  /** Only where the shoe could run out within the hand, so that the values are not exact. */
  isEstimate?: true;
}
