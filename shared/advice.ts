/** What the coach knows. Values are expected gains per unit bet, with perfect play from then on. */
import type { Standard } from './coaching.ts';
import { sameAnswer, type Answer, type Game, type Position } from './game.ts';
import { ROUNDING, type Range } from './numbers.ts';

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
  /** The best value, or in a `Hint` the standard's, less this one. Exactly 0 if it is as good. */
  cost: number;
  grade: Grade;
  /** Only in a game whose every move ends in one outcome. */
  chances?: Chances;
  /** In a round that must reach a goal: the chance of that, which `cost` and `grade` then go by. */
  reach?: number;
}

export interface Advice<G extends Game = Game> {
  /** Every legal answer. */
  choices: Choice<G>[];
  /** Of equally good choices, the one with the fewest cards. */
  best: Choice<G>;
  /** Only where the shoe could run out within the hand, so that the values are not exact. */
  isEstimate?: true;
}

/** The answer must be legal. */
export function choiceOf({ choices }: Pick<Advice, 'choices'>, answer: Answer): Choice {
  return choices.find((choice) => sameAnswer(choice.answer, answer)) as Choice;
}

/** By the exact cards, whatever the standard. */
export function isBest({ best }: Advice, { value, reach, cost }: Choice): boolean {
  return reach === undefined ? best.value - value <= ROUNDING : cost === 0;
}

/**
 * How a move that meets the standard stands to it. It is the standard's own move, which is the best
 * (`followed`) or not (`overlooked`). Or it is another, worth as much (`matched`) or more (`bettered`).
 */
export const CONDUCTS = ['followed', 'overlooked', 'matched', 'bettered'] as const;
export type Conduct = (typeof CONDUCTS)[number];

export function conductOf(hint: Hint, choice: Choice): Conduct {
  const { advised } = hint;
  if (choice.value - advised.value > ROUNDING) return 'bettered';
  if (!sameAnswer(choice.answer, advised.answer)) return 'matched';
  return isBest(hint, choice) ? 'followed' : 'overlooked';
}

/** What may come next, as far as the game has such things. */
export interface Outlook {
  /** The chance that the next card takes the hand over the target. */
  bust?: number;
  dealerBust?: number;
  /** A count goes by one of these two. */
  trueCount?: number;
  runningCount?: number;
}

/** The cards, in points, that do most to make the best move differ from the chart's. */
export interface Exception {
  /** More of these have been dealt than their share. */
  dealt: number[];
  /** More of these are left than their share. */
  toCome: number[];
}

/** Advice for one person. Every choice that meets their standard is graded `best`. */
export interface Hint<G extends Game = Game> extends Advice<G>, Outlook {
  /** The one that applies in this game. */
  standard: Standard;
  /** The standard's move. `best` is still the exact best. */
  advised: Choice<G>;
  /** The chart's move, in a game where that can differ from the best. */
  chart?: Answer<G>;
  /** Only where the chart's move is worse than the best. */
  exception?: Exception;
}

/** A move that fell short of the standard. Its cost is in the round's unit, or in a race a chance. */
export interface Slip {
  position: Position;
  answer: Answer;
  advised: Answer;
  grade: Grade;
  cost: number;
  reach?: number;
  /** In a race: the standings called for another move than the chart's. */
  leavesChart?: boolean;
}

/** A bet in a tournament, against the one with the best chance of first place. */
export interface RaceBet {
  placed: number;
  advised: number;
  grade: Grade;
  /** The chance that it gave up. */
  cost: number;
  isUnclear?: true;
}

/** What a ramp calls for, from the cards that a round will be dealt from. */
export interface RampCall {
  /** Whole, as the ramp reads it. */
  count: number;
  by: 'true' | 'running';
  /** No card has been dealt since the shuffle. */
  isFresh: boolean;
  /** In dollars, and 0 to sit out. */
  bet: number;
  /** The bets that an honest error in judging the cards left could lead to. */
  fair: Range;
  /** An estimate of what a unit bet gains at this count. */
  edge: number;
}

/** One person's bets on a round, against their ramp. Sums are in dollars. */
export interface BetGrade {
  call: RampCall;
  /** The call's bet, as far as their bankroll covers it. */
  advised: number;
  /** In all, and on how many seats. */
  placed: number;
  seats: number;
  /** How much more than advised that is. Below 0 for too little. */
  excess: number;
  /** What the excess wins on average. It is above 0 for too much at a good count, which adds risk. */
  gain: number;
  grade: Grade;
}

export interface PersonsBet extends BetGrade {
  playerId: string;
}

/** One person's round, in which they had a choice to make or a ramp to follow. */
export interface Debrief {
  playerId: string;
  round: number;
  /** Of the history. */
  line: number;
  standard: Standard;
  /** The costliest first. */
  slips: Slip[];
  /** Of the moves that were no slips, the last of `CONDUCTS` that any showed. Null with no move. */
  conduct: Conduct | null;
  bet?: BetGrade;
  /** In a tournament for chips, where the chance of first place is the standard. */
  isRace?: true;
  /** In a race: a choice was neither marked down nor right. */
  isUnclear?: true;
  /** It comes by itself, with no slips. */
  misbet?: RaceBet;
  /** All that is said is the better move for the first slip. */
  isTip?: true;
}

/** What a debrief speaks of first, if it has any fault to find. */
export function faultOf({ slips, misbet }: Debrief): Slip | RaceBet | undefined {
  return misbet ?? slips[0];
}
