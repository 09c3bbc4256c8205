import type { Game } from '#shared/game.ts';
import { GAMES, wordingOf } from '#shared/games/registry.ts';
import { formatDollars, type Range } from '#shared/numbers.ts';

export const GAME_NAMES = Object.fromEntries(
  GAMES.map((game) => [game, wordingOf(game).name]),
) as Record<Game, string>;

/** "$10 to $300". */
export function formatLimits({ lowest, highest }: Range): string {
  return `${formatDollars(lowest)} to ${formatDollars(highest)}`;
}
