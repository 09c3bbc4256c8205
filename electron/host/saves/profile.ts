/** The shape of `profile.json`. A field that is added later takes a `default`. */
import * as z from 'zod';
import type { SetCards } from '#engine/set-deal.ts';
import { DEFAULT_COACHING } from '#shared/coaching.ts';
import type { Answer, Carry, Game } from '#shared/game.ts';
import { GAMES } from '#shared/games/registry.ts';
import { schemasOf } from '#shared/games/schemas.ts';
import { DEFAULT_SETTINGS } from '#shared/settings.ts';
import type { Seating } from '#shared/table.ts';
import type { StoredRound } from '../replay.ts';
import { freshSeed } from '../seeds.ts';
import { FORMAT_VERSION } from './layout.ts';
import { progress } from './progress.ts';
import { hex256, storedRound } from './round-schema.ts';
import { honours, storedTournament } from './tournament-schema.ts';
import * as schema from '#shared/schemas.ts';

export interface StoredTable {
  seating: Seating;
  /** By seat, and null for a person, whose cash is their bankroll. */
  computerCash: (number | null)[];
  /** The last bets, by seat. */
  bets: number[];
  /** By player: their last answer of several presses, from which their next one begins. */
  drafts: Record<string, Answer>;
  /** As the last settled round left it. */
  carry: Carry;
  /** The seat that gave up the match. */
  conceded: number | null;
  lastRound: StoredRound | null;
  /** The line of the history that holds it, where that is known. */
  lastLine?: number;
}

function table(game: Game): z.ZodType<StoredTable> {
  return z.object({
    seating: schema.seating.refine((seating) => seating.game === game),
    computerCash: z.array(z.int().nullable()),
    bets: z.array(z.int()),
    drafts: z.record(schema.text, schemasOf(game).answer).default(() => ({})),
    carry: schemasOf(game).carry,
    conceded: z.literal([0, 1]).nullable().default(null),
    lastRound: storedRound.nullable(),
    lastLine: z.int().optional(),
  });
}

const tables: z.ZodType<Partial<Record<Game, StoredTable>>> = z.object(
  Object.fromEntries(GAMES.map((game) => [game, table(game).optional()])),
);
const count = z.int().nonnegative();
const player = z.object({
  id: schema.text.min(1),
  name: schema.text.min(1),
  badge: schema.badge.optional(),
  bankroll: z.int(),
  ...progress,
  coach: schema.coachMode.default(DEFAULT_COACHING.coach),
  standard: schema.standard.default(DEFAULT_COACHING.standard),
});

export const profileSchema = z.object({
  version: z.literal(FORMAT_VERSION),
  revision: count,
  players: z.array(player),
  settings: schema.settings
    .partial()
    .prefault({})
    .transform((given) => ({ ...DEFAULT_SETTINGS, ...given })),
  tables,
  /** Whose table is in use. An open round is at that one, unless there is a tournament. */
  currentGame: schema.game.nullable(),
  openRound: storedRound.nullable(),
  tournament: storedTournament.nullable().default(null),
  usualTournament: schema.plan.nullable().default(null),
  /** By player, for those who have any. */
  honours: z.record(schema.text, honours).default(() => ({})),
  nextSeed: hex256,
  /** How much of the history is committed. */
  history: z.object({ lines: count, rounds: count }),
  notice: z.string().nullable(),
});

export type StoredPlayer = z.infer<typeof player>;

export interface Profile extends z.infer<typeof profileSchema> {
  openRound: StoredRound | null;
  /** What is left of a set deal. */
  setCards?: SetCards;
}

export function newProfile(): Profile {
  return {
    version: FORMAT_VERSION,
    revision: 0,
    players: [],
    settings: { ...DEFAULT_SETTINGS },
    tables: {},
    currentGame: null,
    openRound: null,
    tournament: null,
    usualTournament: null,
    honours: {},
    nextSeed: freshSeed(),
    history: { lines: 0, rounds: 0 },
    notice: null,
  };
}

export function currentTable({ tables, currentGame }: Profile): StoredTable | null {
  return (currentGame && tables[currentGame]) ?? null;
}
