/** The shapes that each game gives. */
import type * as z from 'zod';
import type { Answer, Carry, Computer, Game, Layout } from './game.ts';
import type { Position, Role, Rules, Topic } from './game.ts';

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
