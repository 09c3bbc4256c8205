/** Today's deal. A date is a local one, written as 2026-12-31. */
import type { Hint } from './advice.ts';
import type { Puzzle } from './drills.ts';
import type { Answer } from './game.ts';
import type { RoundProgress } from './round.ts';
import type { Message } from './words/message.ts';
import { msg } from './words/say.ts';

export const HANDS_A_DAY = 10;

/** A try that was begun. Its score is held back until its last hand is answered. */
export interface Try {
  answered: number;
  score: number | null;
}

export interface Calendar {
  today: string;
  days: Record<string, Try>;
}

export interface ReviewedHand {
  puzzle: Puzzle;
  hint: Hint;
  answer: Answer;
  isRight: boolean;
}

/** A marked hand, and its round as far as it has been played since. */
export interface PlayedHand extends ReviewedHand {
  round: RoundProgress;
}

export function localDate(time: Date): string {
  const parts = [time.getFullYear(), time.getMonth() + 1, time.getDate()];
  return parts.map((part) => String(part).padStart(2, '0')).join('-');
}

export function scoreOf(marks: readonly { isRight: boolean }[]): number {
  return marks.filter(({ isRight }) => isRight).length;
}

/** It names no card and no move, so it spoils nothing for whoever reads it. */
export function shareLine(date: string, marks: readonly { isRight: boolean }[]): Message {
  const dots = marks.map(({ isRight }) => (isRight ? '●' : '○')).join('');
  return msg('today.shareLine', { date, right: scoreOf(marks), hands: marks.length, dots });
}
