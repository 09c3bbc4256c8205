/** Which position a player should practise next. */
import { isCostly } from '#shared/advice.ts';
import { SOLVES_NEEDED, type Puzzle } from '#shared/review.ts';
import type { Layout } from '#engine/goldduke/set-positions.ts';
import type { Graded } from './grade.ts';
import type { Practised } from './practice-record.ts';

/** How many other positions come between two showings of one, where there are that many. */
const SPACING = 2;

/** A position that the player got wrong, however often. The round named is the latest. */
export interface OwnDrill {
  key: string;
  kind: Puzzle['kind'];
  line: number;
  eventsBefore: number;
  past: NonNullable<Puzzle['past']>;
}

/** A close call that the player has never met. */
export interface SetDrill {
  key: string;
  kind: 'close-call';
  layout: Layout;
}

export type Drill = OwnDrill | SetDrill;

/** Rows must be added oldest first. */
export function addDrills(drills: Map<string, OwnDrill>, { row, slips }: Graded): void {
  if (row.type !== 'round') return;
  for (const { key, eventsBefore, grade, cost } of slips) {
    const before = drills.get(key);
    const past = {
      round: row.round,
      times: (before?.past.times ?? 0) + 1,
      cost: (before?.past.cost ?? 0) + cost,
    };
    const kind = isCostly(grade) || before?.kind === 'mistake' ? 'mistake' : 'close-call';
    drills.set(key, { key, kind, line: row.line, eventsBefore, past });
  }
}

/** `own` runs from the costliest down, and `record` from the longest ago to the latest answered. */
export function chooseDrill(
  own: OwnDrill[],
  spare: () => SetDrill[],
  record: Practised[],
): { drill: Drill } & Pick<Puzzle, 'streak' | 'mistakes'> {
  const practised = new Map(record.map((entry, order) => [entry.key, { ...entry, order }]));
  const orderOf = ({ key }: Drill): number => practised.get(key)?.order ?? -1;
  const streakOf = (drill: Drill): number => {
    const { streak = 0, lines = 0 } = practised.get(drill.key) ?? {};
    const hasRelapsed = 'line' in drill && drill.line > lines;
    return hasRelapsed ? 0 : streak;
  };
  const isOpen = (drill: Drill): boolean => streakOf(drill) < SOLVES_NEEDED;
  const isRested = (drill: Drill): boolean => orderOf(drill) < Math.max(record.length - SPACING, 0);
  const stalest = (drills: Drill[]): Drill =>
    drills.reduce((stalest, drill) => (orderOf(drill) < orderOf(stalest) ? drill : stalest));

  const mistakes = own.filter(({ kind }) => kind === 'mistake');
  const left = mistakes.filter(isOpen);
  const closeCall = (): Drill => {
    const met = new Set(own.map(({ key }) => key));
    const unmet = spare().filter(({ key }) => !met.has(key));
    const all = [...own.filter(({ kind }) => kind === 'close-call'), ...unmet];
    return all.find((drill) => isOpen(drill) && isRested(drill)) ?? stalest([...all, ...mistakes]);
  };
  const drill = left.length > 0 ? (left.find(isRested) ?? stalest(left)) : closeCall();
  const learnt = mistakes.length - left.length;
  return { drill, streak: streakOf(drill), mistakes: { learnt, left: left.length } };
}
