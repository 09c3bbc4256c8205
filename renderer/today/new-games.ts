import { bridge } from '#renderer/bridge.ts';
import { useReply } from '#renderer/kit/use-reply.ts';
import type { Game } from '#shared/game.ts';
import { GAMES } from '#shared/games/registry.ts';

/** Whether the person's history has no round of a game. Until that is known, it has none. */
export function useIsNew(playerIdOf: () => string | undefined): (game: Game) => boolean {
  const pages = GAMES.map((game) =>
    useReply(() => {
      const playerId = playerIdOf();
      const filter = { game, outcome: null, mistakesOnly: false, byCost: false };
      return playerId ? bridge.historyPage({ playerId, filter, page: 0 }) : null;
    }),
  );
  return (game) => !pages[GAMES.indexOf(game)]?.value?.total;
}
