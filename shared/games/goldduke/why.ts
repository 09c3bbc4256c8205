import { choiceOf, type Hint } from '#shared/advice.ts';
import { whyHit, whyStand } from '#shared/reasons.ts';
import type { GoldDukePosition } from './types.ts';

export function why({ total, up }: GoldDukePosition, hint: Hint<'goldduke'>): string {
  const { value: standing, chances } = choiceOf(hint, 0);
  const usuallyLoses = (chances?.lose ?? 0) > 0.5;
  const showdown = { ...hint, hand: String(total), up, standing, usuallyLoses };
  return hint.advised.answer === 1 ? whyHit(showdown) : whyStand(showdown);
}
