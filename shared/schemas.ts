/**
 * The shapes that come in from outside, over the bridge or from a file. They check form and size
 * only: the engine checks the rules, and says in a player's words what is wrong.
 */
import * as z from 'zod';
import type { DuelPairing } from './advice.ts';
import {
  AGES,
  DUEL_COMPUTERS,
  DUEL_STEPS,
  GOLDDUKE_COMPUTERS,
  LEAD_RULES,
  MODES,
  TIE_RULES,
} from './games.ts';
import type { Answer, Position } from './position.ts';
import { COACH_MODES, SPEEDS, type Settings } from './settings.ts';
import type { DuelSeating, GoldDukeSeating, Seating } from './table.ts';

const LONGEST_TEXT = 1000;
export const LONGEST_LIST = 64;

export const text = z.string().max(LONGEST_TEXT);
export const age = z.enum(AGES);
export const mode = z.enum(MODES);
export const ties = z.enum(TIE_RULES);
export const numbers = z.array(z.number()).max(LONGEST_LIST).readonly();

export const answer = z.union([
  z.literal([0, 1]),
  z.object({ dependent: z.number(), attack: z.number() }),
]) satisfies z.ZodType<Answer>;

export const position = z.discriminatedUnion('game', [
  z.object({
    game: z.literal('goldduke'),
    ties,
    total: z.number(),
    hand: numbers,
    up: z.number(),
    seen: numbers,
  }),
  z.object({
    game: z.literal('twenty-one'),
    step: z.enum(DUEL_STEPS),
    mode,
    me: age,
    opponent: age,
    total: z.number(),
    against: z.number().nullable(),
  }),
]) satisfies z.ZodType<Position>;

export const pairing = z.object({
  mode,
  leader: age,
  follower: age,
}) satisfies z.ZodType<DuelPairing>;

const goldDukeSeat = z.union([
  z.object({ playerId: text }),
  z.object({ computer: z.enum(GOLDDUKE_COMPUTERS), name: text }),
]);

const duelSeat = z.union([
  z.object({ playerId: text, age }),
  z.object({ computer: z.enum(DUEL_COMPUTERS), name: text, age }),
]);

export const goldDukeSeating = z.object({
  game: z.literal('goldduke'),
  ties,
  seats: z.array(goldDukeSeat).max(LONGEST_LIST),
}) satisfies z.ZodType<GoldDukeSeating>;

export const duelSeating = z.object({
  game: z.literal('twenty-one'),
  mode,
  lead: z.enum(LEAD_RULES),
  seats: z.tuple([duelSeat, duelSeat]),
}) satisfies z.ZodType<DuelSeating>;

export const seating = z.discriminatedUnion('game', [
  goldDukeSeating,
  duelSeating,
]) satisfies z.ZodType<Seating>;

export const settings = z.object({
  speed: z.enum(SPEEDS),
  muted: z.boolean(),
  fourColour: z.boolean(),
  coach: z.enum(COACH_MODES),
  showSeeds: z.boolean(),
}) satisfies z.ZodType<Settings>;
