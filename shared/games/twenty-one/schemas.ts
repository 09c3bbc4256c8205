import * as z from 'zod';
import { rulesShape, type GameSchemas } from '#shared/game-schemas.ts';
import { DUEL_RULES } from './rules.ts';
import { AGES, DUEL_COMPUTERS, DUEL_STEPS } from './types.ts';

const rules = z.object(rulesShape(DUEL_RULES));
const { mode } = rules.shape;
const age = z.enum(AGES);
const seat = z.literal([0, 1]);
const count = z.int().nonnegative();

const position = z.object({
  game: z.literal('twenty-one'),
  step: z.enum(DUEL_STEPS),
  mode,
  me: age,
  opponent: age,
  total: z.number(),
  against: z.number().nullable(),
});

export const duelSchemas: GameSchemas<'twenty-one'> = {
  rules,
  carry: z.object({
    leader: seat,
    wins: z.tuple([count, count]),
    draws: count,
    winner: seat.nullable(),
  }),
  role: age,
  computer: z.enum(DUEL_COMPUTERS),
  position,
  answer: z.union([z.literal([0, 1]), z.object({ dependent: z.number(), attack: z.number() })]),
  layout: position,
  topic: z.object({ mode, leader: age, follower: age }),
};
