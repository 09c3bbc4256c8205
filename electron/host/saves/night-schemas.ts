/** The shapes of a night, in the profile and in the history. */
import * as z from 'zod';
import { NIGHT } from '#engine/games/registry.ts';
import type { Run } from '#engine/night/run.ts';
import { OFFERS, type NightTerms } from '#engine/night/terms.ts';
import { LONGEST_LIST } from '#shared/limits.ts';
import { ACQUAINTANCES, NIGHT_OUTCOMES } from '#shared/night.ts';
import type { FavourChoice, NightOutcome, NightRecords, NightView } from '#shared/night.ts';
import * as schema from '#shared/schemas.ts';
import { count, felt, limits, money, type Felt } from './schemas.ts';

export const favour = z.enum(NIGHT.favours);
export const level = z.int().min(1).max(NIGHT.levels.length);

export const nightTerms: z.ZodType<NightTerms> = z.object({
  game: z.literal(NIGHT.game),
  level,
  code: schema.text,
  isShared: z.boolean(),
  chips: money,
  gifts: z.array(favour).max(LONGEST_LIST),
  tables: z
    .array(
      z.object({
        gain: money,
        rounds: z.int().positive().max(LONGEST_LIST),
        limits,
        tricks: z.array(z.enum(NIGHT.tricks)).max(LONGEST_LIST),
        offers: z.array(favour).length(OFFERS),
      }),
    )
    .min(1)
    .max(LONGEST_LIST),
});

export const favourChoice: z.ZodType<FavourChoice> = z.object({
  taken: favour,
  offers: z
    .array(z.object({ favour, worth: z.number(), later: z.number().nullable() }))
    .length(OFFERS),
  edge: z.number(),
});

export interface StoredNight extends Run, Felt {
  /** The history line at which it began. */
  id: number;
  playerId: string;
  /** Null until the history has its last line. */
  end: ({ outcome: NightOutcome } & Pick<NightView, 'opened' | 'isRecord'>) | null;
}

const storedNight: z.ZodType<StoredNight> = z
  .object({
    id: z.int().positive(),
    playerId: schema.text,
    terms: nightTerms,
    choices: z.array(favourChoice),
    nets: z.array(z.array(money)),
    end: z
      .object({ outcome: z.enum(NIGHT_OUTCOMES), opened: level.nullable(), isRecord: z.boolean() })
      .nullable(),
    ...felt,
  })
  .refine(
    ({ terms, choices, nets }) =>
      nets.length === choices.length && choices.length <= terms.tables.length,
  );

/** One person's. */
export interface StoredNights extends NightRecords {
  /** Their latest, which may be over. */
  last: StoredNight | null;
}

export const storedNights: z.ZodType<StoredNights> = z.object({
  levels: z.array(z.object({ played: count, won: count, cleared: count, chips: money })),
  collection: z.record(schema.text, z.enum(ACQUAINTANCES)),
  last: storedNight.nullable(),
});
