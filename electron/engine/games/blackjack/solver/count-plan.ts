/** What a counter does at each whole count, as plain tables. */
import type { Counting } from '#shared/coaching.ts';
import { rankedIndices, type CountSystem } from '#shared/games/blackjack/count-systems.ts';
import { departed, type SolvedIndices } from './indices.ts';
import type { MoveTable, Preference } from './rows.ts';

export interface CountPlan {
  system: CountSystem;
  /** The whole count that the lists begin at. One beyond either end plays as that end does. */
  lowest: number;
  tables: readonly MoveTable[];
  /** How far the bet has climbed from the smallest to the largest, from 0 to 1. */
  ramp: readonly number[];
  /** Infinity for someone who never insures. */
  insureFrom: number;
}

/** The chart, changed by the most valuable indices and by nothing else. */
export function planFor(
  { system, shown, departures, ramp }: SolvedIndices,
  chart: MoveTable,
  learnt: Counting['indices'],
): CountPlan {
  const known = rankedIndices(shown, learnt);
  const taken = departures.filter(({ play }) => known.includes(play));
  const { lowest } = shown.range;
  const tables = ramp.map((_, at) => {
    const table = [...chart];
    for (const { cell, play } of taken) {
      if (lowest + at >= play.index !== play.isUpward) continue;
      table[cell] = departed(table[cell] as Preference, play, play.isUpward);
    }
    return table;
  });
  const insureFrom = known.find(({ kind }) => kind === 'insurance')?.index ?? Infinity;
  return { system, lowest, tables, ramp, insureFrom };
}

/** Where a whole count is in the plan's lists. */
export function placeIn({ lowest, tables }: CountPlan, count: number): number {
  return Math.min(Math.max(count - lowest, 0), tables.length - 1);
}
