/** Each game's schemas. They stand apart from the registry so that the page starts without zod. */
import * as z from 'zod';
import type { Answer, Carry, Computer, Game, Layout } from '../game.ts';
import type { Position, Role, Rules, Topic } from '../game.ts';
import { blackjackSchemas } from './blackjack/schemas.ts';
import { goldDukeSchemas } from './goldduke/schemas.ts';
import { GAMES } from './registry.ts';
import { duelSchemas } from './twenty-one/schemas.ts';

export interface GameSchemas<G extends Game = Game> {
  rules: z.ZodType<Rules<G>>;
  carry: z.ZodType<Carry<G>>;
  role: z.ZodType<Role<G>>;
  computer: z.ZodType<Computer<G>>;
  position: z.ZodType<Position<G>>;
  answer: z.ZodType<Answer<G>>;
  layout: z.ZodType<Layout<G>>;
  topic: z.ZodType<Topic<G>>;
}

const SCHEMAS: { [G in Game]: GameSchemas<G> } = {
  goldduke: goldDukeSchemas,
  'twenty-one': duelSchemas,
  blackjack: blackjackSchemas,
};

export function schemasOf<G extends Game>(game: G): GameSchemas<G> {
  return SCHEMAS[game];
}

/** An object with a `game`, whose other fields must fit that game. */
export function byGame<Shape extends z.ZodRawShape>(
  shapeOf: (schemas: GameSchemas, game: Game) => Shape,
): z.ZodType<z.infer<z.ZodObject<Shape>> & { game: Game }> {
  const of = (game: Game): z.ZodObject =>
    z.object({ game: z.literal(game), ...shapeOf(SCHEMAS[game], game) });
  const [first, ...others] = GAMES;
  return z.discriminatedUnion('game', [of(first), ...others.map(of)]) as never;
}

/** A value that fits any one of the games. */
export function ofAnyGame<Value>(
  pick: (schemas: GameSchemas) => z.ZodType<Value>,
): z.ZodType<Value> {
  return z.union(GAMES.map((game) => pick(SCHEMAS[game])));
}
