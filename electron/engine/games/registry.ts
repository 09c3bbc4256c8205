import type { Game } from '#shared/game.ts';
import { GAMES } from '#shared/games/registry.ts';
import type { Rulebook } from '#shared/room.ts';
import { blackjack } from './blackjack/game.ts';
import type { GameEngine } from '../game.ts';
import { goldDuke } from './goldduke/game.ts';
import { LIMITS, STARTING_BANKROLL } from '../money.ts';
import { twentyOne } from './twenty-one/game.ts';

const ENGINES: { [G in Game]: GameEngine<G> } = {
  goldduke: goldDuke,
  'twenty-one': twentyOne,
  blackjack,
};

export function engineOf<G extends Game>(game: G): GameEngine<G> {
  return ENGINES[game];
}

export const RULEBOOK: Rulebook = {
  startingBankroll: STARTING_BANKROLL,
  bet: LIMITS,
  games: Object.fromEntries(
    GAMES.map((game) => [game, ENGINES[game].rulebook]),
  ) as Rulebook['games'],
};
