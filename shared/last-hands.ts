/**
 * The drill on a tournament's last hand, which is a quiz. It asks with a round in which the person
 * sits last: for a move if the round has a question, and otherwise for their bet.
 */
import type { Answer } from './game.ts';
import type { Weighed } from './winning.ts';
import type { Message } from './words/message.ts';

/** Its topic. */
export const LAST_HANDS = 'last-hands';

export interface WeighedAnswer extends Weighed {
  /** A move, or a bet. */
  answer: Answer | number;
  isGiven: boolean;
}

export interface LastHandFeedback {
  /** The coach's verdict, and one reason. */
  reason: Message;
  /** Every move or, of bets, the coach's and the person's. The coach's comes first. */
  answers: WeighedAnswer[];
}
