import * as z from 'zod';
import { RANKS, SUITS } from '#shared/cards.ts';
import { LONGEST_LIST } from '#shared/limits.ts';
import type { GameSchemas } from '#shared/game-schemas.ts';
import { BLACKJACK_COMPUTERS, BLACKJACK_MOVES, BLACKJACK_STEPS, DECKS } from './types.ts';
import { DOUBLE_RULES, INSURANCE_ANSWERS, PAYOUTS, SOFT_17_RULES } from './types.ts';

const DECK_SIZE = RANKS.length * SUITS.length;

const rules = z.object({
  decks: z.number(),
  soft17: z.enum(SOFT_17_RULES),
  pays: z.enum(PAYOUTS),
  double: z.enum(DOUBLE_RULES),
  doubleAfterSplit: z.boolean(),
  hands: z.number(),
  resplitAces: z.boolean(),
  surrender: z.boolean(),
  peek: z.boolean(),
  penetration: z.number(),
});
const numbers = z.array(z.number()).max(LONGEST_LIST);
const carry = z.object({ left: z.array(z.int().min(0).max(DECKS.highest)).length(DECK_SIZE) });
const step = z.enum(BLACKJACK_STEPS);
const answer = z.enum([...BLACKJACK_MOVES, ...INSURANCE_ANSWERS]);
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
    left: numbers,
    hands: z.number(),
    refilled: z.boolean(),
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
      left: numbers.optional(),
      carry: carry.optional(),
    }),
    z.object({ part: z.enum(['chart', 'indices']), rules }),
  ]),
};
