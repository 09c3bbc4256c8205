/** What a person has learnt. It is in their record, so it is backed up and removed with them. */
import * as z from 'zod';
import { date, score, text } from '#shared/schemas.ts';

/** An answer to a hand of a day's deal. `choice` is its place among the legal ones. */
export interface Mark {
  choice: number;
  isRight: boolean;
}

export const progress = {
  /** By lesson: how many of its hands have been played. */
  lessons: z.record(text, z.int().nonnegative()).optional(),
  /** By date, marks such as "1+ 0- 23+". One short line a day keeps the profile quick to write. */
  days: z.record(date, z.string().regex(/^\d+[+-]( \d+[+-]){0,9}$/)).optional(),
  /** By drill: the best score. */
  scores: z.record(text, score).optional(),
};

interface Days {
  days?: Record<string, string>;
}

export function marksOf({ days }: Days, date: string): Mark[] {
  return (days?.[date]?.split(' ') ?? []).map((mark) => ({
    choice: Number.parseInt(mark),
    isRight: mark.endsWith('+'),
  }));
}

export function addMark(player: Days, date: string, { choice, isRight }: Mark): void {
  const line = `${player.days?.[date] ?? ''} ${choice}${isRight ? '+' : '-'}`;
  player.days = { ...player.days, [date]: line.trim() };
}
