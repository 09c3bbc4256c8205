/** The few words that every feature needs. */
import { gameName, type Game } from '#shared/game.ts';
import { GAMES } from '#shared/games/registry.ts';
import type { Range } from '#shared/numbers.ts';
import { DOLLARS, type Unit } from '#shared/units.ts';
import { say, t } from '#shared/words/say.ts';

/** As the options of a choice. */
export function gameNames(): Record<Game, string> {
  const names = GAMES.map((game) => [game, say(gameName(game))]);
  return Object.fromEntries(names) as Record<Game, string>;
}

/** "$10 to $300". */
export function formatLimits({ lowest, highest }: Range, unit: Unit = DOLLARS): string {
  const figures = { lowest: unit.figure(lowest), highest: unit.figure(highest) };
  return t('table.limits', { ...figures, isFixed: String(lowest === highest) });
}

/** Where there can be no `<bdi>`, these marks keep a name in any script from reordering its sentence. */
export function isolated(name: string): string {
  return `\u2068${name}\u2069`;
}
