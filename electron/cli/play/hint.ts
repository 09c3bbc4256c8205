import { explainAdvice, wordsFor } from '#shared/advice-text.ts';
import type { Hint } from '#shared/advice.ts';
import type { Position } from '#shared/game.ts';
import { formatNet } from '#shared/numbers.ts';

const CHOICES_PRICED = 5;

/** The answer to `?`. A terminal has nothing to click, so the figures follow the reason. */
export function hintText(position: Position, hint: Hint, stake: number): string {
  const worths = hint.choices
    .toSorted((first, second) => second.value - first.value)
    .slice(0, CHOICES_PRICED)
    .map(
      ({ answer, value }) => `${wordsFor(position, answer).label} ${formatNet(value * stake, 2)}`,
    );
  return `${explainAdvice(position, hint, stake)} (On average: ${worths.join('; ')}.)`;
}
