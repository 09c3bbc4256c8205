/** Answers come from people, files and other people's programs, so each is checked when given. */
import type { CardAnswer } from '#shared/cards.ts';
import { Refusal } from '#shared/refusal.ts';

export const CARD_ANSWERS: readonly CardAnswer[] = [0, 1];

export function checkCardAnswer(answer: unknown): CardAnswer {
  if (answer === 0 || answer === 1) return answer;
  throw new Refusal('One card is on offer: the answer is 1 to take it or 0 to decline.');
}
