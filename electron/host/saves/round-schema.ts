/** The shape of a stored round, in the profile and in the history. */
import * as z from 'zod';
import { engineOf } from '#engine/registry.ts';
import { byGame } from '#shared/games/schemas.ts';
import { LONGEST_LIST } from '#shared/limits.ts';
import { ENTRANTS } from '#shared/tournament.ts';
import { MOST_ANSWERS } from './layout.ts';
import * as schema from '#shared/schemas.ts';

export const hex256 = z.string().regex(/^[0-9a-f]{64}$/);

export const entrantNumber = z.int().nonnegative().lt(ENTRANTS.highest);

const tournament = z.object({
  id: z.int().positive(),
  event: schema.text.nullable(),
  entrants: z.array(entrantNumber).max(ENTRANTS.highest),
});

const seat = z.object({ name: schema.text, playerId: schema.text.nullable(), cash: z.int() });

export const storedRound = z
  .object({
    round: z.int().positive(),
    engine: z.int(),
    setup: byGame(({ rules, carry, computer, role }) => ({
      rules,
      carry,
      seats: z
        .array(seat.extend({ computer: computer.nullable(), role, bet: z.int() }))
        .max(LONGEST_LIST),
      tournament: tournament.optional(),
    })),
    seed: hex256,
    answers: z.array(schema.answer).max(MOST_ANSWERS),
    earlier: z
      .array(z.object({ seed: hex256, answers: z.int().nonnegative() }))
      .max(MOST_ANSWERS)
      .optional(),
  })
  .refine(({ engine, setup }) => engine === engineOf(setup.game).version, { path: ['engine'] });
