import type { Bridge } from '#shared/bridge.ts';
import type { Game, Strategy, Topic } from '#shared/game.ts';
import type { Reply } from '#shared/refusal.ts';

declare global {
  interface Window {
    goldduke: Bridge;
  }
}

/** The renderer's only way out. Send plain objects: Vue's proxies cannot cross it. */
export const bridge: Bridge = window.goldduke;

/** The bridge's `strategy`, typed for one game. */
export function askStrategy<G extends Game>(game: G, topic: Topic<G>): Promise<Reply<Strategy<G>>> {
  return bridge.strategy({ game, topic: { ...topic } });
}
