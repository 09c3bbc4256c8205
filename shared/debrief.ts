/** What a quiet coach finds once a hand is over. */
import type { Grade } from './advice.ts';
import type { Standard } from './coaching.ts';
import type { Answer, Position } from './game.ts';

/** A move that fell short of the standard. Its cost is in the round's unit. */
export interface Slip {
  position: Position;
  answer: Answer;
  advised: Answer;
  grade: Grade;
  cost: number;
}

/** One person's hand, in which they had a choice to make. */
export interface Debrief {
  playerId: string;
  round: number;
  /** Of the history. */
  line: number;
  standard: Standard;
  /** The costliest first. */
  slips: Slip[];
  /** A move met the standard where the exact cards called for another. */
  hadException: boolean;
}
