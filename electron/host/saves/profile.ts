/** `profile.json`: its shape. A field that is added later takes a `default`. */
import { isDeepStrictEqual } from 'node:util';
import * as z from 'zod';
import { STARTING_BANKROLL } from '#engine/money.ts';
import type { SetCards } from '#engine/random.ts';
import { DEFAULT_COACHING } from '#shared/coaching.ts';
import type { Carry, Game } from '#shared/game.ts';
import { GAMES, schemasOf } from '#shared/games/registry.ts';
import { MOST_PLAYERS } from '#shared/limits.ts';
import { noPeople, type Roles } from '#shared/room.ts';
import * as schema from '#shared/schemas.ts';
import { DEFAULT_SETTINGS, type Settings } from '#shared/settings.ts';
import type { Seating } from '#shared/table.ts';
import type { Message, Value } from '#shared/words/message.ts';
import { sentences } from '#shared/words/say.ts';
import { type StoredRound } from '../replay.ts';
import { freshSeed } from '../seeds.ts';
import { FORMAT_VERSION } from './layout.ts';
import { storedNights } from './night-schemas.ts';
import { betPlan, count, felt, hex256, honours, money, plan, seating } from './schemas.ts';
import { storedRound, storedTournament, type Felt } from './schemas.ts';

export interface StoredTable extends Felt {
  seating: Seating;
  /** By seat, and null for a person, whose cash is their bankroll. */
  computerCash: (number | null)[];
  /** The last bets, by seat. */
  bets: number[];
  /** As the last settled round left it. */
  carry: Carry;
  /** The seat that gave up the match. */
  conceded: number | null;
}

function table(game: Game): z.ZodType<StoredTable> {
  return z.object({
    seating: seating.refine((seating) => seating.game === game),
    computerCash: z.array(money.nullable()),
    bets: z.array(money),
    carry: schemasOf(game).carry,
    conceded: z.literal([0, 1]).nullable().default(null),
    ...felt,
  });
}

const tables: z.ZodType<Partial<Record<Game, StoredTable>>> = z.object(
  Object.fromEntries(GAMES.map((game) => [game, table(game).optional()])),
);

export const roles: z.ZodType<Roles> = z.object(
  Object.fromEntries(GAMES.map((game) => [game, schemasOf(game).role.optional()])),
);

const player = z.object({
  id: schema.text.min(1),
  name: schema.text.min(1),
  badge: schema.badge.optional(),
  roles: roles.optional(),
  bankroll: money,
  startingBankroll: money.default(STARTING_BANKROLL),
  /** By lesson: how many of its hands have been played. */
  lessons: z.record(schema.text, count).optional(),
  /** By drill: the best score. */
  scores: z.record(schema.text, schema.score).optional(),
  coach: schema.coachMode.catch(DEFAULT_COACHING.coach),
  /** They chose tips, which are otherwise only how everyone begins. */
  keepsTips: z.literal(true).optional().catch(undefined),
  standard: schema.standard.catch(DEFAULT_COACHING.standard),
  counting: schema.counting.optional().catch(undefined),
  betPlan: betPlan.optional(),
});

/** One that is missing or makes no sense takes its default, and the others stand. */
const settings = z
  .object(
    Object.fromEntries(
      Object.entries<z.ZodType>(schema.settings.shape).map(([name, each]) => [
        name,
        each.catch(DEFAULT_SETTINGS[name as keyof Settings]),
      ]),
    ),
  )
  .catch(() => ({ ...DEFAULT_SETTINGS })) as unknown as z.ZodType<Settings>;

const value: z.ZodType<Value> = z.lazy(() =>
  z.union([z.string(), z.number(), message, z.array(value), z.object({ or: z.array(value) })]),
);
const message: z.ZodType<Message> = z.object({
  code: schema.text,
  values: z.record(schema.text, value).optional(),
});

export const profileSchema = z.object({
  version: z.literal(FORMAT_VERSION),
  revision: count,
  players: z.array(player).max(MOST_PLAYERS),
  people: schema.people.default(noPeople),
  settings,
  keptLesson: schema.keptLesson.nullable().default(null),
  tables,
  /** Whose table is in use. An open round is at that one, unless there is a tournament or a night. */
  currentGame: schema.game.nullable(),
  openRound: storedRound.nullable(),
  tournament: storedTournament.nullable(),
  usualTournament: plan.nullable(),
  /** By player, for those who have any. */
  honours: z.record(schema.text, honours),
  /** Likewise. */
  nights: z.record(schema.text, storedNights).default(() => ({})),
  /** The player whose night is at the table. The cash tables wait meanwhile. */
  atNight: schema.text.nullable().default(null),
  nextSeed: hex256,
  /** How much of the history is committed. */
  history: z.object({ lines: count, rounds: count }),
  /** What happened to damaged saves, until the player dismisses it. */
  notice: z.array(message),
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
    people: noPeople(),
    settings: { ...DEFAULT_SETTINGS },
    keptLesson: null,
    tables: {},
    currentGame: null,
    openRound: null,
    tournament: null,
    usualTournament: null,
    honours: {},
    nights: {},
    atNight: null,
    nextSeed: freshSeed(),
    history: { lines: 0, rounds: 0 },
    notice: [],
  };
}

export function currentTable({ tables, currentGame }: Profile): StoredTable | null {
  return (currentGame && tables[currentGame]) ?? null;
}

/** What lies on the table that is in use. */
export function currentFelt(profile: Profile): Felt | null {
  const night = profile.atNight === null ? null : profile.nights[profile.atNight]?.last;
  return profile.tournament ?? night ?? currentTable(profile);
}

/** Adds to what the player is told, until they dismiss it. */
export function announce(profile: Profile, news: Message): void {
  if (!profile.notice.some((told) => isDeepStrictEqual(told, news))) profile.notice.push(news);
}

export function noticeOf({ notice: [first, ...rest] }: Profile): Message | null {
  return first ? sentences(first, ...rest) : null;
}
