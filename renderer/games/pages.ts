/** Whatever imports this waits for every game's pages, so nothing that a launch opens on may. */
import type { Game } from '#shared/game.ts';
import { GAMES } from '#shared/games/registry.ts';
import type { GamePages } from './game.ts';
import { uiOf } from './registry.ts';

const PAGES = await Promise.all(GAMES.map((game) => uiOf(game).loadPages()));

export function pagesOf(game: Game): GamePages<Game> {
  return PAGES[GAMES.indexOf(game)] as GamePages<Game>;
}
