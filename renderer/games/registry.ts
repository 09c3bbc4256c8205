import type { Game } from '#shared/game.ts';
import { GAMES } from '#shared/games/registry.ts';
import { blackjackUi } from './blackjack/ui.ts';
import type { GamePages, GameUi } from './game.ts';
import { goldDukeUi } from './goldduke/ui.ts';
import { duelUi } from './twenty-one/ui.ts';

const UIS: { [G in Game]: GameUi<G> } = {
  goldduke: goldDukeUi,
  'twenty-one': duelUi,
  blackjack: blackjackUi,
};

export function uiOf<G extends Game>(game: G): GameUi<G> {
  return UIS[game];
}

const pages = new Map<Game, GamePages<Game>>();

export async function loadPages(): Promise<void> {
  await Promise.all(GAMES.map(async (game) => pages.set(game, await uiOf(game).loadPages())));
}

/** Only for the screens and dialogs that are loaded along with `loadPages`. */
export function pagesOf(game: Game): GamePages<Game> {
  return pages.get(game) as GamePages<Game>;
}
