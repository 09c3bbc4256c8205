/** Today's deal. A date is a local one, written as 2026-12-31. */
import type { Hint } from './advice.ts';
import type { Puzzle } from './drills.ts';
import type { Answer } from './game.ts';

export const HANDS_A_DAY = 10;

export interface Calendar {
  today: string;
  /** Each day that was begun. Its score is held back until its last hand is answered. */
  days: Record<string, { answered: number; score: number | null }>;
}

export interface ReviewedHand {
  puzzle: Puzzle;
  hint: Hint;
  answer: Answer;
  isRight: boolean;
}

/** Until the end it holds only the hand to answer, so that nothing can serve as a hint. */
export type DayView = { date: string } & (
  { type: 'playing'; hand: number; puzzle: Puzzle } | { type: 'over'; hands: ReviewedHand[] }
);

export function localDate(time: Date): string {
  const parts = [time.getFullYear(), time.getMonth() + 1, time.getDate()];
  return parts.map((part) => String(part).padStart(2, '0')).join('-');
}

export function scoreOf(marks: readonly { isRight: boolean }[]): number {
  return marks.filter(({ isRight }) => isRight).length;
}

/** It names no card and no move, so it spoils nothing for whoever reads it. */
export function shareLine(date: string, marks: readonly { isRight: boolean }[]): string {
  const dots = marks.map(({ isRight }) => (isRight ? '●' : '○')).join('');
  return `GoldDuke ${date}: ${scoreOf(marks)}/${marks.length} ${dots}`;
}
