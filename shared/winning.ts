/** A tournament for chips, as the coach sees it: a choice is worth its chance of first place. */
import type { Grade } from './advice.ts';
import type { Answer, Carry, Computer, Game, RoundEvent, Rules } from './game.ts';
import type { Range } from './numbers.ts';
import type { Message } from './words/message.ts';

export interface Runner {
  name: string;
  /** Before the round. */
  chips: number;
  /** Null until it is placed. */
  bet: number | null;
  /** In a race with no `felt`: the total that they ended on, if they have played. */
  total?: number;
  /** Left out for a person, who is taken to bet and play as the coach would. */
  computer?: { kind: Computer; entrant: number; playsToWin: boolean };
  /** Of their last round. */
  last?: { bet: number; net: number } | null;
}

/** All that anyone at the table can see of a tournament, at one moment. */
export interface Race {
  game: Game;
  rules: Rules;
  limits: Range;
  /** With this one. */
  roundsLeft: number;
  /** The ladder's, whose rivals have habits of their own, as they were in that `edition`. */
  event?: string | null;
  edition?: number;
  /** Those who are still in, by seat. The first seat moves on by one each round. */
  runners: Runner[];
  /** The open round so far, and what it was dealt from. */
  felt?: { carry: Carry; events: RoundEvent[] };
}

/** Of first place, with a tie shared equally. `error` is a standard error, and 0 if it is exact. */
export interface FirstPlace {
  chance: number;
  error: number;
}

export interface Weighed extends FirstPlace {
  /** The chance that it gives up. Exactly 0, and graded best, unless it is clearly worse. */
  cost: number;
  grade: Grade;
  /** Neither clearly worse nor known to be as good, or made when the race was as good as over. It earns no credit. */
  isUnclear?: true;
}

export interface WeighedBet extends Weighed {
  bet: number;
}

export interface WeighedMove extends Weighed {
  answer: Answer;
}

export interface BetAdvice {
  best: WeighedBet;
  /** The bet that was asked about, if one was. */
  given?: WeighedBet;
  /** The verdict, and one reason. */
  reason: Message;
}

export interface MoveAdvice {
  /** Every legal answer, in the game's order. */
  choices: WeighedMove[];
  /** The chart's move, unless another is clearly better. */
  best: WeighedMove;
  chart: Answer;
  /** The verdict, and one reason. */
  reason: Message;
}
