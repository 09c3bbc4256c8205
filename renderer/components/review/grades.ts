import type { Grade } from '#shared/advice.ts';

/** The colours of the coach's tags, for marks that are too small to hold a word. */
export const GRADE_COLOURS: Record<Grade, string> = {
  best: 'var(--win)',
  close: 'var(--muted)',
  inaccuracy: 'var(--gold-light)',
  mistake: 'var(--attack)',
  blunder: 'var(--lose)',
};
