import { askStrategy } from '#renderer/bridge.ts';
import type { BlackjackStrategy, BlackjackTopic } from '#shared/games/blackjack/types.ts';
import type { Reply } from '#shared/refusal.ts';

/** One part of the strategy, typed as that part. */
export function askPart<Topic extends BlackjackTopic>(
  topic: Topic,
): Promise<Reply<Extract<BlackjackStrategy, { part: Topic['part'] }>>> {
  return askStrategy('blackjack', topic) as never;
}
