import { blackjackUi } from './blackjack/ui.ts';
import type { GameUis } from './game.ts';
import { goldDukeUi } from './goldduke/ui.ts';
import { duelUi } from './twenty-one/ui.ts';

export const UIS: GameUis = { goldduke: goldDukeUi, 'twenty-one': duelUi, blackjack: blackjackUi };
