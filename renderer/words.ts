import type { Game } from '#shared/game.ts';
import { GAMES, wordingOf } from '#shared/games/registry.ts';
import type { Range } from '#shared/numbers.ts';
import { DOLLARS, type Unit } from '#shared/units.ts';

export const GAME_NAMES = Object.fromEntries(
  GAMES.map((game) => [game, wordingOf(game).name]),
) as Record<Game, string>;

/** "$10 to $300". */
export function formatLimits({ lowest, highest }: Range, unit: Unit = DOLLARS): string {
  return `${unit.figure(lowest)} to ${unit.figure(highest)}`;
}
