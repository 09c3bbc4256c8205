import * as z from 'zod';
import { RANKS } from '#shared/cards.ts';
import { rulesShape, type GameSchemas } from '#shared/game-schemas.ts';
import { LONGEST_LIST } from '#shared/limits.ts';
import { GOLDDUKE_RULES } from './rules.ts';
import { GOLDDUKE_COMPUTERS } from './types.ts';

const rules = z.object(rulesShape(GOLDDUKE_RULES));
const points = z.array(z.number()).max(LONGEST_LIST);
const rank = z.enum(RANKS);
const ranks = z.array(rank).max(LONGEST_LIST);

export const goldDukeSchemas: GameSchemas<'goldduke'> = {
  rules,
  carry: z.null(),
  role: z.null(),
  computer: z.enum(GOLDDUKE_COMPUTERS),
  position: rules.extend({
    game: z.literal('goldduke'),
    total: z.number(),
    hand: points,
    up: z.number(),
    seen: points,
  }),
  answer: z.literal([0, 1]),
  layout: rules.extend({ hand: ranks, up: rank, seen: ranks }),
  topic: rules,
};
