/** How each person is coached. */

/** Each does all that the one before it does. */
export const COACH_MODES = ['off', 'on-request', 'quiet', 'watching'] as const;
export type CoachMode = (typeof COACH_MODES)[number];

/** The play that a person's moves are measured against. */
export const STANDARDS = ['chart', 'count', 'perfect'] as const;
export type Standard = (typeof STANDARDS)[number];

export interface Coaching {
  coach: CoachMode;
  standard: Standard;
}

export const DEFAULT_COACHING: Coaching = { coach: 'quiet', standard: 'chart' };

/** Whether each hand is graded once it is over. */
export function givesGrades(mode: CoachMode): boolean {
  return mode === 'quiet' || mode === 'watching';
}
