/** What a hand is worth as it is dealt against an ace, before anyone has looked at the hidden card. */
import type { BlackjackPosition } from '#shared/games/blackjack/types.ts';
import { Play } from './play.ts';
import { setUp } from './position.ts';

/** The position is the offer of insurance, which is left out of the value. */
export function dealtHandValue(position: BlackjackPosition): number {
  const { holding, unseen } = setUp({ ...position, step: 'play' });
  return Play.best(unseen).dealt(holding);
}
