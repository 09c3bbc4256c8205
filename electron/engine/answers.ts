/** Answers come from people, files and other people's programs, so each is checked when given. */
import type { CardAnswer, Opening } from '#shared/position.ts';
import { Refusal } from '#shared/refusal.ts';
import { MOST_CARDS } from './twenty-one/rules.ts';

export function checkCardAnswer(answer: unknown): CardAnswer {
  if (answer === 0 || answer === 1) return answer;
  throw new Refusal('One card is on offer: the answer is 1 to take it or 0 to decline.');
}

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
