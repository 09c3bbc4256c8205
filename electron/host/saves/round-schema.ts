/** What it takes to play a round again. The profile and the history both store it. */
import * as z from 'zod';
import { DUEL_COMPUTERS, GOLDDUKE_COMPUTERS } from '#shared/games.ts';
import type { RoundSetup } from '#shared/round.ts';
import * as schema from '#shared/schemas.ts';
import { RULES_VERSION } from '#engine/round.ts';

export const hex256 = z.string().regex(/^[0-9a-f]{64}$/);
export const duelSeatIndex = z.literal([0, 1]);

const seat = z.object({
  name: schema.text,
  playerId: schema.text.nullable(),
  computer: z.enum([...GOLDDUKE_COMPUTERS, ...DUEL_COMPUTERS]).nullable(),
  cash: z.int(),
});

const duelSeat = seat.extend({ age: schema.age });

const setup = z.discriminatedUnion('game', [
  z.object({
    game: z.literal('goldduke'),
    ties: schema.ties,
    seats: z.array(seat.extend({ bet: z.int() })).max(schema.LONGEST_LIST),
  }),
  z.object({
    game: z.literal('twenty-one'),
    mode: schema.mode,
    leader: duelSeatIndex,
    bet: z.int(),
    seats: z.tuple([duelSeat, duelSeat]),
  }),
]) satisfies z.ZodType<RoundSetup>;

export const storedRound = z.object({
  round: z.int().positive(),
  rules: z.literal(RULES_VERSION),
  setup,
  seed: hex256,
  answers: z.array(schema.answer).max(schema.LONGEST_LIST),
});

/** No file holds `setCards`: a set deal lives in memory alone. */
export type StoredRound = z.infer<typeof storedRound> & { setCards?: readonly string[] };
