/** The positions in which people have gone wrong, each summed over the times that they did. */
import type { Coach } from '#engine/coach.ts';
import { engineOf } from '#engine/games/registry.ts';
import { judge } from '#engine/grades.ts';
import { isCostly } from '#shared/advice.ts';
import type { House } from '#shared/chart.ts';
import type { Measure } from '#shared/coaching.ts';
import type { Toll } from '#shared/drills.ts';
import { sameAnswer, type Answer, type Position } from '#shared/game.ts';
import type { Graded } from './grade.ts';

/** The round, the position and the answer are the latest. */
export interface Mistake extends Toll {
  playerId: string;
  /** The `keyOf` its position. */
  key: string;
  position: Position;
  answer: Answer;
  /** It was made under other rules, so its position is not its round's. */
  isMoved?: true;
  /** Otherwise it was never worse than a close call. */
  isCostly: boolean;
  line: number;
  round: number;
  answersBefore: number;
}

export function mistakesIn(rows: Graded[]): Mistake[] {
  const mistakes = rows.flatMap(({ playerId, row, misplays }) => {
    // A tournament's sums are chips, which must not be added to dollars.
    if (row.type !== 'round' || row.tournament !== null) return [];
    const { game, line, round } = row;
    return misplays.map(({ position, answer, answersBefore, grade, cost }) => ({
      ...{ playerId, position, answer, line, round, answersBefore },
      ...{ key: engineOf(game).keyOf(position), isCostly: isCostly(grade), times: 1, cost },
    }));
  });
  return sumBy(choiceKey, mistakes);
}

/**
 * Those of one person's mistakes that are mistakes at this house's table, one for each position.
 * Any that was made under other rules is graded again under these, and none is kept that the
 * person's present count would play.
 */
export function mistakesAt(
  coach: Coach,
  house: House,
  { standard, counting }: Measure,
  mistakes: Mistake[],
): Mistake[] {
  const engine = engineOf(house.game);
  const own: Mistake[] = [];
  const moved: Mistake[] = [];
  for (const mistake of mistakes.filter(({ position }) => position.game === house.game)) {
    const position = engine.charting.movedTo(house, mistake.position);
    if (position === mistake.position) own.push(mistake);
    else if (position) moved.push({ ...mistake, position, key: engine.keyOf(position) });
  }
  const standing = sumBy(choiceKey, moved).flatMap((mistake): Mistake[] => {
    const { position, answer } = mistake;
    if (!engine.legalAnswers(position).some((legal) => sameAnswer(legal, answer))) return [];
    const { best, cost } = coach.assess(position, answer);
    const { grade } = judge(cost, coach.allowance(position, best, standard, counting).cost);
    return grade === 'best' ? [] : [{ ...mistake, isCostly: isCostly(grade), isMoved: true }];
  });
  const counter = standard === 'count' ? engine.standards.count : undefined;
  const offCount = own.filter(
    ({ position, answer }) =>
      !counter || !sameAnswer(answer, coach.move(counter, position, counting)),
  );
  return sumBy(({ key }) => key, [...offCount, ...standing]);
}

/** Of two wrong answers to one position, other rules may make one right. */
function choiceKey({ playerId, key, answer }: Mistake): string {
  return JSON.stringify([playerId, key, answer]);
}

/** The mistakes are used up. */
function sumBy(keyOf: (mistake: Mistake) => string, mistakes: Mistake[]): Mistake[] {
  const sums = new Map<string, Mistake>();
  for (const mistake of mistakes.sort((first, second) => first.line - second.line)) {
    const key = keyOf(mistake);
    const before = sums.get(key);
    sums.set(key, mistake);
    if (!before) continue;
    mistake.times += before.times;
    mistake.cost += before.cost;
    mistake.isCostly ||= before.isCostly;
  }
  return [...sums.values()];
}
