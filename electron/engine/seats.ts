import { gameName, type Game } from '#shared/game.ts';
import type { Range } from '#shared/numbers.ts';
import { Refusal } from '#shared/refusal.ts';
import { msg } from '#shared/words/say.ts';

export function checkSeatCount(game: Game, { lowest, highest }: Range, count: number): void {
  if (count >= lowest && count <= highest) return;
  const values = { game: gameName(game), lowest, highest, count };
  throw new Refusal(msg(lowest === highest ? 'table.seatsExactly' : 'table.seatsBetween', values));
}
