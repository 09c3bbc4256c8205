/** What the coach knows. Values are expected gains per unit bet, with perfect play from then on. */
import type { Age, GoldDukeComputer, Mode, TieRule } from './games.ts';
import type { Thousandths } from './numbers.ts';
import type { Answer, Opening } from './position.ts';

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

export interface Choice {
  answer: Answer;
  value: number;
  /** The best value less this one, and exactly 0 for every choice that is as good as the best. */
  cost: number;
  grade: Grade;
  chances: Chances;
}

export interface Advice {
  /** Every legal answer. */
  choices: Choice[];
  /** Of equally good choices, the one with the fewest cards. */
  best: Choice;
}

export interface GoldDukeStrategy {
  ties: TieRule;
  /** A single seat's return, for each way of playing. */
  returns: Record<GoldDukeComputer, number>;
  /** For each of the dealer's cards, in points, the highest total that the best chart draws on. */
  chart: { up: number; drawsTo: number }[];
}

export interface DuelPairing {
  mode: Mode;
  leader: Age;
  follower: Age;
}

export interface DuelStrategy extends DuelPairing {
  /** To the leader. */
  value: number;
  opening: Opening;
  /** The follower's best opening against a leader's total, from each `from` up to the next. */
  replies: { from: Thousandths; opening: Opening }[];
}
