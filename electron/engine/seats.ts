import type { Game } from '#shared/game.ts';
import { wordingOf } from '#shared/games/registry.ts';
import type { Range } from '#shared/numbers.ts';
import { Refusal } from '#shared/refusal.ts';

export function checkSeatCount(game: Game, { lowest, highest }: Range, count: number): void {
  if (count >= lowest && count <= highest) return;
  const seats = lowest === highest ? lowest : `${lowest} to ${highest}`;
  throw new Refusal(`A ${wordingOf(game).name} table seats ${seats} players, not ${count}.`);
}
