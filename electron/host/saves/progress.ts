/** What a person has learnt. It is part of their record, so it is renamed, backed up and removed with it. */
import * as z from 'zod';
import { text } from '#shared/schemas.ts';

export const progress = {
  /** By lesson: how many of its hands have been played. */
  lessons: z.record(text, z.int().nonnegative()).optional(),
  /**
   * By date: the answers to that day's deal, as in "1+ 0- 23+". Each is its place among the legal
   * answers, and whether it was right. One short line a day keeps the profile quick to write.
   */
  days: z.record(z.iso.date(), z.string().regex(/^\d+[+-]( \d+[+-])*$/)).optional(),
};
