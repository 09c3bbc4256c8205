/** The shape of a tournament, in the profile and in the history. */
import * as z from 'zod';
import type { Contest, Terms } from '#engine/tournament/contest.ts';
import { EVENTS } from '#engine/tournament/registry.ts';
import type { Answer } from '#shared/game.ts';
import { byGame } from '#shared/games/schemas.ts';
import type { Honours } from '#shared/ladder.ts';
import * as schema from '#shared/schemas.ts';
import { ENTRANTS } from '#shared/tournament.ts';
import type { StoredRound } from '../replay.ts';
import { entrantNumber, storedRound } from './round-schema.ts';

export interface StoredTournament {
  /** The history line at which it began. */
  id: number;
  /** On the ladder, as it was offered. `isNew` if its person had never won it. */
  event: { id: string; entry: number; prize: number; isNew: boolean } | null;
  contest: Contest;
  /** People's bets on the next round, in the order placed. The computers' follow from them. */
  bets: number[];
  /** As a table's. */
  drafts: Record<string, Answer>;
  /** The settled round, until it is cleared from the felt. */
  lastRound: StoredRound | null;
  /** Of the history: that of its last settled round. */
  lastLine?: number;
  /** The history has its last line. */
  isClosed: boolean;
}

const count = z.int().nonnegative();
const named = z.object({ name: schema.text, playerId: schema.text.nullable() });

function entrants<Each extends z.ZodType>(each: Each): z.ZodArray<Each> {
  return z.array(each).min(ENTRANTS.lowest).max(ENTRANTS.highest);
}

export const eventId = z.enum(EVENTS.map(({ id }) => id));
export const wins = z.tuple([count, count]);

export const terms: z.ZodType<Terms> = byGame(({ rules, computer, role }) => ({
  rules,
  length: z.int().positive(),
  entrants: entrants(named.extend({ computer: computer.nullable(), role })),
}));

const contestant = named.extend({
  chips: count,
  last: z.object({ bet: z.int(), net: z.int() }).nullable(),
  exit: z.object({ status: z.enum(['out', 'resigned']), after: count }).nullable(),
});

const meeting = z.object({
  entrants: z.tuple([entrantNumber, entrantNumber]),
  wins,
  rounds: count,
  target: z.int().positive(),
  winner: entrantNumber.nullable(),
});

export const storedTournament: z.ZodType<StoredTournament> = z.object({
  id: z.int().positive(),
  event: z.object({ id: eventId, entry: count, prize: count, isNew: z.boolean() }).nullable(),
  contest: byGame(({ rules, carry, computer, role }) => ({
    rules,
    carry,
    length: z.int().positive(),
    entrants: entrants(contestant.extend({ computer: computer.nullable(), role })),
    played: count,
    first: count,
    meetings: z.array(meeting),
  })),
  bets: z.array(z.int()),
  drafts: z.record(schema.text, schema.answer),
  lastRound: storedRound.nullable(),
  lastLine: z.int().optional(),
  isClosed: z.boolean(),
});

export const honours: z.ZodType<Honours> = z.object({
  won: z.array(eventId),
  look: schema.look,
  ahead: z.record(schema.text, count),
});
