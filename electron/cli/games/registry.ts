import type { Game } from '#shared/game.ts';
import type { GameFlags, Terminal } from '../game.ts';
import { blackjackFlags } from './blackjack/flags.ts';
import { goldDukeFlags } from './goldduke/flags.ts';
import { duelFlags } from './twenty-one/flags.ts';

const COMMAND_LINES: {
  [G in Game]: { flags: GameFlags<G>; load(): Promise<{ terminal: Terminal<G> }> };
} = {
  goldduke: { flags: goldDukeFlags, load: () => import('./goldduke/terminal.ts') },
  'twenty-one': { flags: duelFlags, load: () => import('./twenty-one/terminal.ts') },
  blackjack: { flags: blackjackFlags, load: () => import('./blackjack/terminal.ts') },
};

export function flagsOf<G extends Game>(game: G): GameFlags<G> {
  return COMMAND_LINES[game].flags;
}

export async function loadTerminal<G extends Game>(game: G): Promise<Terminal<G>> {
  return (await COMMAND_LINES[game].load()).terminal;
}
