/** Which position a player should practise next. */
import { isCostly } from '#shared/advice.ts';
import { SOLVES_NEEDED, type Puzzle } from '#shared/review.ts';
import type { Seating } from '#shared/table.ts';
import type { Graded } from '../review/grade.ts';
import type { Practised } from '../saves/practice-record.ts';

/** How many other positions come between two showings of one, where there are that many. */
const SPACING = 2;

/** A position that the player got wrong, however often. The round named is the latest. */
export interface OwnExercise {
  key: string;
  kind: Puzzle['kind'];
  line: number;
  answersBefore: number;
  past: NonNullable<Puzzle['past']>;
}

export type HouseRules = Pick<Seating, 'game' | 'rules'>;

/** A close call that the player has never met. */
export interface SetExercise extends HouseRules {
  key: string;
  kind: 'close-call';
  cards: string[];
}

export type Exercise = OwnExercise | SetExercise;

/** Rows must be added oldest first. */
export function addExercises(exercises: Map<string, OwnExercise>, { row, misplays }: Graded): void {
  if (row.type !== 'round') return;
  for (const { key, answersBefore, grade, cost } of misplays) {
    const before = exercises.get(key);
    const past = {
      round: row.round,
      times: (before?.past.times ?? 0) + 1,
      cost: (before?.past.cost ?? 0) + cost,
    };
    const kind = isCostly(grade) || before?.kind === 'mistake' ? 'mistake' : 'close-call';
    exercises.set(key, { key, kind, line: row.line, answersBefore, past });
  }
}

/** `own` runs from the costliest down, and `record` from the longest ago to the latest answered. */
export function chooseExercise(
  own: OwnExercise[],
  spare: () => SetExercise[],
  record: Practised[],
): { exercise: Exercise } & Pick<Puzzle, 'streak' | 'mistakes'> {
  const practised = new Map(record.map((entry, order) => [entry.key, { ...entry, order }]));
  const orderOf = ({ key }: Exercise): number => practised.get(key)?.order ?? -1;
  const streakOf = (exercise: Exercise): number => {
    const { streak = 0, lines = 0 } = practised.get(exercise.key) ?? {};
    const hasRelapsed = 'line' in exercise && exercise.line > lines;
    return hasRelapsed ? 0 : streak;
  };
  const isOpen = (exercise: Exercise): boolean => streakOf(exercise) < SOLVES_NEEDED;
  const isRested = (exercise: Exercise): boolean =>
    orderOf(exercise) < Math.max(record.length - SPACING, 0);
  const stalest = (exercises: Exercise[]): Exercise =>
    exercises.reduce((stalest, exercise) =>
      orderOf(exercise) < orderOf(stalest) ? exercise : stalest,
    );

  const mistakes = own.filter(({ kind }) => kind === 'mistake');
  const left = mistakes.filter(isOpen);
  const closeCall = (): Exercise => {
    const met = new Set(own.map(({ key }) => key));
    const unmet = spare().filter(({ key }) => !met.has(key));
    const all = [...own.filter(({ kind }) => kind === 'close-call'), ...unmet];
    return (
      all.find((exercise) => isOpen(exercise) && isRested(exercise)) ??
      stalest([...all, ...mistakes])
    );
  };
  const exercise = left.length > 0 ? (left.find(isRested) ?? stalest(left)) : closeCall();
  const learnt = mistakes.length - left.length;
  return { exercise, streak: streakOf(exercise), mistakes: { learnt, left: left.length } };
}
