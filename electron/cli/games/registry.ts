import type { Game } from '#shared/game.ts';
import type { Terminal } from '../game.ts';
import { blackjackTerminal } from './blackjack/terminal.ts';
import { goldDukeTerminal } from './goldduke/terminal.ts';
import { duelTerminal } from './twenty-one/terminal.ts';

const TERMINALS: { [G in Game]: Terminal<G> } = {
  goldduke: goldDukeTerminal,
  'twenty-one': duelTerminal,
  blackjack: blackjackTerminal,
};

export function terminalOf<G extends Game>(game: G): Terminal<G> {
  return TERMINALS[game];
}
