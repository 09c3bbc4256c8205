/** The shape of `profile.json`. */
import * as z from 'zod';
import * as schema from '#shared/schemas.ts';
import { DEFAULT_SETTINGS } from '#shared/settings.ts';
import { freshSeed } from '../seeds.ts';
import { FORMAT_VERSION } from './layout.ts';
import { duelSeatIndex, hex256, storedRound, type StoredRound } from './round-schema.ts';

const count = z.int().nonnegative();

const player = z.object({ id: schema.text.min(1), name: schema.text.min(1), bankroll: z.int() });

const table = z.object({
  seating: schema.seating,
  /** By seat, and null for a person, whose cash is their bankroll. */
  computerCash: z.array(z.int().nullable()),
  /** The last bets, by seat. */
  bets: z.array(z.int()),
  /** Null at a GoldDuke table. */
  match: z
    .object({
      leader: duelSeatIndex,
      wins: z.tuple([count, count]),
      draws: count,
      winner: duelSeatIndex.nullable(),
    })
    .nullable(),
  lastRound: storedRound.nullable(),
});

export const profileSchema = z.object({
  version: z.literal(FORMAT_VERSION),
  revision: count,
  players: z.array(player),
  settings: schema.settings,
  table: table.nullable(),
  openRound: storedRound.nullable(),
  lastSeatings: z.object({
    goldduke: schema.goldDukeSeating.optional(),
    'twenty-one': schema.duelSeating.optional(),
  }),
  nextSeed: hex256,
  /** How much of the history is committed. */
  history: z.object({ lines: count, rounds: count }),
  notice: z.string().nullable(),
});

export type StoredPlayer = z.infer<typeof player>;
export type StoredTable = z.infer<typeof table> & { lastRound: StoredRound | null };
export type StoredMatch = NonNullable<StoredTable['match']>;

export type Profile = z.infer<typeof profileSchema> & {
  openRound: StoredRound | null;
  table: StoredTable | null;
  /** What is left of a set deal. */
  setCards?: readonly string[];
};

export function newProfile(): Profile {
  return {
    version: FORMAT_VERSION,
    revision: 0,
    players: [],
    settings: { ...DEFAULT_SETTINGS },
    table: null,
    openRound: null,
    lastSeatings: {},
    nextSeed: freshSeed(),
    history: { lines: 0, rounds: 0 },
    notice: null,
  };
}
