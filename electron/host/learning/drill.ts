/** One drill under way: what is still to be asked, and the score so far. */
import type { Puzzle, Score } from '#shared/drills.ts';
import type { Exercise } from './drill-plan.ts';

/** How many other hands come before one that was missed, where there are that many. */
const SPACING = 2;
/** So that every drill has an end. */
const MOST_REPEATS = 2;

export interface Turn {
  exercise: Exercise;
  /** How often it has been missed. Only its first showing scores. */
  misses: number;
  /** A repeat is the very hand that was missed. */
  puzzle?: Puzzle;
}

/** It is never changed, so an answer that cannot be saved leaves the drill as it was. */
export interface Drill {
  /** The first is being asked. */
  turns: Turn[];
  length: number;
  marks: boolean[];
  seconds: number;
  /** The hands dealt so far. */
  dealt: Puzzle[];
}

export function beginDrill(plan: Exercise[]): Drill {
  const turns = plan.map((exercise) => ({ exercise, misses: 0 }));
  return { turns, length: plan.length, marks: [], seconds: 0, dealt: [] };
}

export function streakAfter({ exercise }: Turn, isRight: boolean): number {
  return isRight ? ('streak' in exercise ? exercise.streak : 0) + 1 : 0;
}

export function advance(drill: Drill, isRight: boolean, seconds: number): Drill {
  const [turn, ...later] = drill.turns as [Turn, ...Turn[]];
  const { exercise, misses, puzzle } = turn;
  if (!isRight && misses < MOST_REPEATS) later.splice(SPACING, 0, { ...turn, misses: misses + 1 });
  const streak = streakAfter(turn, isRight);
  const turns = later.map((each) =>
    'key' in exercise && 'key' in each.exercise && each.exercise.key === exercise.key
      ? { ...each, exercise: { ...each.exercise, streak } }
      : each,
  );
  if (misses > 0) return { ...drill, turns };
  return {
    ...{ turns, length: drill.length, marks: [...drill.marks, isRight] },
    ...{ seconds: drill.seconds + seconds, dealt: [...drill.dealt, puzzle as Puzzle] },
  };
}

export function scoreOf({ marks, length, seconds }: Drill): Score {
  return { right: marks.filter(Boolean).length, outOf: length, seconds };
}
