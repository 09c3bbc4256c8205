import * as z from 'zod';
import { RANKS, SUITS } from '#shared/cards.ts';
import { rulesShape, type GameSchemas } from '#shared/game-schemas.ts';
import { LONGEST_LIST, LONGEST_TEXT } from '#shared/limits.ts';
import { isSystemId } from './count-systems.ts';
import { BLACKJACK_RULES, DECKS } from './rules.ts';
import { BLACKJACK_COMPUTERS, BLACKJACK_MOVES, BLACKJACK_STEPS } from './types.ts';
import { INSURANCE_ANSWERS } from './types.ts';

const DECK_SIZE = RANKS.length * SUITS.length;

const rules = z.object(rulesShape(BLACKJACK_RULES));
const numbers = z.array(z.number()).max(LONGEST_LIST);
const carry = z.object({ left: z.array(z.int().min(0).max(DECKS.highest)).length(DECK_SIZE) });
const step = z.enum(BLACKJACK_STEPS);
const answer = z.enum([...BLACKJACK_MOVES, ...INSURANCE_ANSWERS]);
const system = z.string().max(LONGEST_TEXT, { abort: true }).refine(isSystemId);
const rank = z.enum(RANKS);
const ranks = z.array(rank).max(DECKS.highest * DECK_SIZE);

export const blackjackSchemas: GameSchemas<'blackjack'> = {
  rules,
  carry,
  role: z.null(),
  computer: z.enum(BLACKJACK_COMPUTERS),
  position: z.object({
    game: z.literal('blackjack'),
    rules,
    step,
    hand: numbers,
    total: z.number(),
    soft: z.boolean(),
    up: z.number(),
    shown: z.number().optional(),
    left: numbers,
    hands: z.number(),
    refilled: z.boolean(),
    goal: z
      .object({
        need: z.number(),
        spare: z.number(),
        other: z.object({ cards: numbers, isDoubled: z.boolean() }).optional(),
      })
      .optional(),
    legal: z.array(answer).max(LONGEST_LIST),
  }),
  answer,
  layout: z.object({
    rules,
    step: step.optional(),
    hand: ranks,
    up: rank,
    seen: ranks,
    afterSplit: z.boolean(),
  }),
  topic: z.discriminatedUnion('part', [
    z.object({
      part: z.enum(['count', 'shoe']),
      rules,
      system: system.optional(),
      left: numbers.optional(),
      carry: carry.optional(),
    }),
    z.object({ part: z.literal('chart'), rules }),
    z.object({ part: z.enum(['indices', 'correlations']), rules, system: system.optional() }),
  ]),
  system,
};
