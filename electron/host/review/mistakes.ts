/** The positions in which people have gone wrong, each summed over the times that they did. */
import { isCostly } from '#shared/advice.ts';
import type { Place } from '#shared/chart.ts';
import type { Toll } from '#shared/drills.ts';
import type { Game } from '#shared/game.ts';
import type { Graded } from './grade.ts';

/** The round named is the latest. */
export interface Mistake extends Toll {
  playerId: string;
  game: Game;
  /** The `keyOf` its position. */
  key: string;
  place: Place | null;
  /** Otherwise it was never worse than a close call. */
  isCostly: boolean;
  line: number;
  round: number;
  answersBefore: number;
}

/** Rows come oldest first. */
export function mistakesIn(rows: Graded[]): Mistake[] {
  return sumMistakes(
    rows.flatMap(({ playerId, row, misplays }) => {
      // A tournament's sums are chips, which must not be added to dollars.
      if (row.type !== 'round' || row.tournament !== null) return [];
      const { game, line, round } = row;
      return misplays.map(({ key, place, answersBefore, grade, cost }) => ({
        ...{ playerId, game, key, place, line, round, answersBefore },
        ...{ isCostly: isCostly(grade), times: 1, cost },
      }));
    }),
  );
}

/** They come oldest first, and are used up. */
export function sumMistakes(mistakes: Mistake[]): Mistake[] {
  const sums = new Map<string, Mistake>();
  for (const mistake of mistakes) {
    const key = mistake.playerId + mistake.key;
    const before = sums.get(key);
    sums.set(key, mistake);
    if (!before) continue;
    mistake.times += before.times;
    mistake.cost += before.cost;
    mistake.isCostly ||= before.isCostly;
  }
  return [...sums.values()];
}
