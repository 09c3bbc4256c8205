import type { Game } from '#shared/game.ts';
import type { GameUi } from './game.ts';
import { goldDukeUi } from './goldduke/ui.ts';
import { duelUi } from './twenty-one/ui.ts';

const UIS: { [G in Game]: GameUi<G> } = { goldduke: goldDukeUi, 'twenty-one': duelUi };

export function uiOf<G extends Game>(game: G): GameUi<G> {
  return UIS[game];
}
