/** What may be answered at each step of a turn. */
import type { DuelAnswer, DuelPosition, Opening } from '#shared/games/twenty-one/types.ts';
import { Refusal } from '#shared/refusal.ts';
import { checkCardAnswer } from '#engine/answers.ts';
import { MOST_CARDS } from './rules.ts';

const COUNTS = Array.from({ length: MOST_CARDS + 1 }, (_, count) => count);

/** From the fewest cards to the most and, among as many, from the fewest dependent cards. */
export const OPENINGS: readonly Opening[] = COUNTS.flatMap((dependent) =>
  COUNTS.map((attack) => ({ dependent, attack })),
).sort((first, second) => first.dependent + first.attack - second.dependent - second.attack);

export function checkCount(count: unknown): number {
  if (typeof count === 'number' && Number.isInteger(count) && count >= 0 && count <= MOST_CARDS) {
    return count;
  }
  throw new Refusal(`Ask for a whole number of cards from 0 to ${MOST_CARDS}.`);
}

export function checkOpening(answer: unknown): Opening {
  if (typeof answer === 'object' && answer && 'dependent' in answer && 'attack' in answer) {
    return { dependent: checkCount(answer.dependent), attack: checkCount(answer.attack) };
  }
  throw new Refusal('A turn opens with two counts: dependent cards and attack cards.');
}

export function checkDuelAnswer({ step }: DuelPosition, answer: unknown): DuelAnswer {
  return step === 'opening' ? checkOpening(answer) : checkCardAnswer(answer);
}
