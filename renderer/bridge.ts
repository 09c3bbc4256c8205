import type { Bridge } from '#shared/bridge.ts';
import type { Game, Strategy, Topic } from '#shared/game.ts';
import type { Reply } from '#shared/refusal.ts';

declare global {
  interface Window {
    goldduke: Bridge;
  }
}

/** Vue's proxies cannot cross the bridge, so an object goes as a copy. */
const plain = (input: unknown): unknown =>
  typeof input === 'object' ? JSON.parse(JSON.stringify(input)) : input;

/** The renderer's only way out. */
export const bridge = Object.fromEntries(
  Object.entries(window.goldduke).map(([name, call]) => [
    name,
    (input: unknown) => call(plain(input) as never),
  ]),
) as Bridge;

/** The bridge's `strategy`, typed for one game. */
export function askStrategy<G extends Game>(game: G, topic: Topic<G>): Promise<Reply<Strategy<G>>> {
  return bridge.strategy({ game, topic });
}
