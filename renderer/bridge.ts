import type { Bridge } from '#shared/bridge.ts';
import type { Game, Strategy, Topic } from '#shared/game.ts';
import type { Reply } from '#shared/refusal.ts';
import { say } from '#shared/words/say.ts';

declare global {
  interface Window {
    goldduke: Bridge;
  }
}

/** Vue's proxies cannot cross the bridge, so an object goes as a copy. */
const plain = (input: unknown): unknown =>
  typeof input === 'object' ? JSON.parse(JSON.stringify(input)) : input;

/** The host gives a refusal as a code and values, and the page makes the sentence. */
async function worded(call: Promise<Reply<unknown>> | void): Promise<Reply<unknown> | void> {
  const reply = await call;
  return reply && !reply.ok ? { ...reply, message: say(reply.why) } : reply;
}

/** The renderer's only way out. */
export const bridge = Object.fromEntries(
  Object.entries(window.goldduke).map(([name, call]) => [
    name,
    (input: unknown) => worded(call(plain(input) as never)),
  ]),
) as unknown as Bridge;

/** The bridge's `strategy`, typed for one game. */
export function askStrategy<G extends Game>(game: G, topic: Topic<G>): Promise<Reply<Strategy<G>>> {
  return bridge.strategy({ game, topic });
}
