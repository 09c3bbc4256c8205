/** The one file of the engine that knows which games there are. The core is handed them. */
import type { Game } from '#shared/game.ts';
import { GAMES } from '#shared/games/registry.ts';
import { Refusal } from '#shared/refusal.ts';
import type { Rulebook } from '#shared/room.ts';
import { msg } from '#shared/words/say.ts';
import type { Engines, GameEngine } from '../game.ts';
import { LIMITS, STARTING_BANKROLL } from '../money.ts';
import type { NightGame } from '../night/terms.ts';
import type { LadderEvent } from '../tournament/ladder.ts';
import { blackjack } from './blackjack/game.ts';
import { goldDuke } from './goldduke/game.ts';
import { twentyOne } from './twenty-one/game.ts';

export const ENGINES: Engines = { goldduke: goldDuke, 'twenty-one': twentyOne, blackjack };

export function engineOf<G extends Game>(game: G): GameEngine<G> {
  return ENGINES[game];
}

const nightly = GAMES.find((game) => engineOf(game).night) as Game;
export const NIGHT = { game: nightly, ...(engineOf(nightly).night as NightGame) };

export const RULEBOOK: Rulebook = {
  startingBankroll: STARTING_BANKROLL,
  bet: LIMITS,
  games: Object.fromEntries(
    GAMES.map((game) => [game, ENGINES[game].rulebook]),
  ) as Rulebook['games'],
  night: {
    game: NIGHT.game,
    favours: NIGHT.favours,
    levels: NIGHT.levels.map(({ chips, tables }) => ({
      chips,
      tables: tables.map(({ gain, rounds, limits }) => ({ gain, rounds, limits })),
      tricks: tables.reduce((sum, { tricks }) => sum + tricks, 0),
    })),
  },
};

export const FINAL = GAMES.map((game) => engineOf(game).final).find(Boolean) as LadderEvent;
export const EVENTS = [...GAMES.flatMap((game) => engineOf(game).climb), FINAL];

export function eventOf(id: string): LadderEvent {
  const event = EVENTS.find((event) => event.id === id);
  if (!event) throw new Refusal(msg('ladder.noSuchEvent'));
  return event;
}

/** The events whose wins open this one. */
export function eventsBefore(event: LadderEvent): LadderEvent[] {
  if (event === FINAL) return GAMES.flatMap((game) => engineOf(game).climb.slice(-1));
  const { climb } = engineOf(event.game);
  return climb.slice(0, climb.indexOf(event)).slice(-1);
}
