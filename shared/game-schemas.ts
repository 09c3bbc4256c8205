/** The shapes that each game gives. */
import * as z from 'zod';
import type { Answer, Carry, Computer, Game, Layout, Position, Role, Rules } from './game.ts';
import type { Topic } from './game.ts';
import type { Domain, HouseRules } from './house-rules.ts';
import { LONGEST_TEXT } from './limits.ts';

export interface GameSchemas<G extends Game = Game> {
  rules: z.ZodType<Rules<G>>;
  carry: z.ZodType<Carry<G>>;
  role: z.ZodType<Role<G>>;
  computer: z.ZodType<Computer<G>>;
  position: z.ZodType<Position<G>>;
  answer: z.ZodType<Answer<G>>;
  layout: z.ZodType<Layout<G>>;
  topic: z.ZodType<Topic<G>>;
  /** A `Counting`'s, in a game with a count. */
  system?: z.ZodType<string>;
}

function schemaOf({ kind, values }: Domain): z.ZodType {
  if (kind === 'word') return z.literal(values);
  if (kind === 'limits') return z.string().max(LONGEST_TEXT);
  return kind === 'yes-or-no' ? z.boolean() : z.number();
}

type RulesShape<Rules> = {
  [Name in keyof Rules]-?: undefined extends Rules[Name]
    ? z.ZodOptional<z.ZodType<Rules[Name]>>
    : z.ZodType<Rules[Name]>;
};

/** Form only: the engine checks ranges, and says in a player's words what is wrong. */
export function rulesShape<Rules>({ domains, reserved }: HouseRules<Rules>): RulesShape<Rules> {
  const entries = Object.entries(domains as HouseRules['domains']);
  return Object.fromEntries([
    ...entries.map(([name, it]) => [name, schemaOf(it)]),
    ...Object.entries(reserved).map(([name, words]) => [
      name,
      z.string().max(words.join(' ').length).optional(),
    ]),
  ]) as RulesShape<Rules>;
}
