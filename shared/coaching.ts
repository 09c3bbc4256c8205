/** How each person is coached. */

/** Each does all that the one before it does. */
export const COACH_MODES = ['off', 'on-request', 'quiet', 'watching'] as const;
export type CoachMode = (typeof COACH_MODES)[number];

/** The play that a person's moves are measured against. */
export const STANDARDS = ['chart', 'count', 'perfect'] as const;
export type Standard = (typeof STANDARDS)[number];

/** How a person counts cards, in a game with a count. */
export interface Counting {
  /** Only that game reads it. */
  system: string;
  /** How many of the most valuable indices they are learning. Null for all. */
  indices: number | null;
}

/** More than any table has. */
export const MOST_INDICES = 999;

/** What a person's moves are measured by. */
export interface Measure {
  standard: Standard;
  /** Left out, it is the game's usual count, with all its indices. */
  counting?: Counting;
}

export interface Coaching extends Measure {
  coach: CoachMode;
}

export const DEFAULT_COACHING: Coaching = { coach: 'quiet', standard: 'chart' };

/** Whether each hand is graded once it is over. */
export function givesGrades(mode: CoachMode): boolean {
  return mode === 'quiet' || mode === 'watching';
}
