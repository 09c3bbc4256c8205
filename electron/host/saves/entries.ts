/** The shape of a line of the history. */
import * as z from 'zod';
import { OUTCOMES } from '#shared/games.ts';
import type { SeatResult } from '#shared/round.ts';
import * as schema from '#shared/schemas.ts';
import { FORMAT_VERSION } from './layout.ts';
import { hex256, storedRound } from './round-schema.ts';

const stamp = z.object({
  version: z.literal(FORMAT_VERSION),
  line: z.int().positive(),
  time: z.iso.datetime(),
});

const result = z.object({
  bet: z.int(),
  total: z.int(),
  outcome: z.enum(OUTCOMES),
  net: z.int(),
  cash: z.int(),
}) satisfies z.ZodType<SeatResult>;

const round = stamp
  .extend({
    type: z.literal('round'),
    ...storedRound.shape,
    seedHash: hex256,
    /** In the order that they were seen. */
    cards: z.array(schema.text),
    results: z.array(result),
  })
  .refine(({ results, setup }) => results.length === setup.seats.length);

/** Each names the player and the bankroll after it, so that any line can stand in for lost ones. */
const aboutPlayer = stamp.extend({
  playerId: schema.text.min(1),
  name: schema.text.min(1),
  bankroll: z.int(),
});

const entry = z.discriminatedUnion('type', [
  round,
  aboutPlayer.extend({ type: z.literal('rebuy'), net: z.int() }),
  aboutPlayer.extend({ type: z.enum(['added', 'renamed', 'removed']) }),
]);

export type Entry = z.infer<typeof entry>;
export type RoundEntry = z.infer<typeof round>;

type Unstamped<Stamped> = Stamped extends Entry ? Omit<Stamped, keyof typeof stamp.shape> : never;

/** An entry before it has a line number and a time. */
export type Happening = Unstamped<Entry>;

/** Null for a damaged line. */
export function parseEntry(line: string): Entry | null {
  try {
    return entry.parse(JSON.parse(line));
  } catch {
    return null;
  }
}

export function makeEntry(happening: Happening, line: number, time: Date): Entry {
  return { version: FORMAT_VERSION, line, time: time.toISOString(), ...happening };
}

/** What one entry did to one person's money. */
export interface Posting {
  playerId: string;
  name: string;
  net: number;
  /** After the entry. */
  bankroll: number;
  /** Their seat's result, if the entry is a round. */
  result?: SeatResult;
}

export function postingsOf(entry: Entry): Posting[] {
  if (entry.type !== 'round') {
    const { playerId, name, bankroll } = entry;
    return [{ playerId, name, bankroll, net: entry.type === 'rebuy' ? entry.net : 0 }];
  }
  return entry.results.flatMap((result, seat) => {
    const { playerId, name } = entry.setup.seats[seat] ?? {};
    return playerId && name
      ? [{ playerId, name, net: result.net, bankroll: result.cash, result }]
      : [];
  });
}
