/** The shape of a line of the history. */
import * as z from 'zod';
import { STARTING_BANKROLL } from '#engine/money.ts';
import { LONGEST_LIST } from '#shared/limits.ts';
import { NIGHT_OUTCOMES } from '#shared/night.ts';
import { sumMoney } from '#shared/numbers.ts';
import { OUTCOMES, ownSeats, type SeatResult } from '#shared/round.ts';
import * as schema from '#shared/schemas.ts';
import { sealed } from './copies.ts';
import * as format1 from './format-1.ts';
import * as format2 from './format-2.ts';
import { FORMAT_VERSION, versionOf } from './layout.ts';
import { favour, favourChoice, level, nightTerms } from './night-schemas.ts';
import { entrantNumber, eventId, hex256, money, script, storedRound } from './schemas.ts';
import { count, terms, wins } from './schemas.ts';

const stamp = z.object({
  version: z.literal(FORMAT_VERSION),
  line: z.int().positive(),
  time: z.iso.datetime(),
});

const hand = z.object({ total: z.int(), stake: money, outcome: z.enum(OUTCOMES) });

const result = z.object({
  bet: money,
  total: z.int(),
  outcome: z.enum(OUTCOMES),
  net: money,
  cash: money,
  hands: z.array(hand).optional(),
}) satisfies z.ZodType<SeatResult>;

const round = storedRound
  .safeExtend({
    ...stamp.shape,
    type: z.literal('round'),
    seedHash: hex256,
    /** In the order that they were seen. */
    cards: z.array(schema.text),
    results: z.array(result),
  })
  .refine(({ results, setup }) => results.length === setup.seats.length);

/** `bets` and `nets` are by seat. */
const playedFor = z.object({
  engine: z.int().positive(),
  seed: hex256,
  bets: z.array(money),
  answers: script.shape.answers,
  nets: z.array(money),
});

/** Each names the player and the bankroll after it, so that any line can stand in for lost ones. */
const aboutPlayer = stamp.extend({
  playerId: schema.text.min(1),
  name: schema.text.min(1),
  bankroll: money,
});

/** By the line at which it began. */
const inTournament = { tournament: z.int().positive() };
const inNight = aboutPlayer.extend({ night: z.int().positive() });
const onLadder = aboutPlayer.extend({ event: eventId, net: money });

const entry = z.discriminatedUnion('type', [
  round,
  // `minimum` is the smallest bet of the table that they sat at.
  aboutPlayer.extend({ type: z.literal('rebuy'), net: money, minimum: money.optional() }),
  aboutPlayer.extend({ type: z.literal('restart'), net: money }),
  aboutPlayer.extend({ type: z.literal('added'), startingBankroll: money.optional() }),
  aboutPlayer.extend({ type: z.enum(['renamed', 'removed']) }),
  // A tournament begins with one of the next two, and ends with its standings or a prize.
  stamp.extend({ type: z.literal('tournament'), terms }),
  onLadder.extend({ type: z.literal('entry'), prize: money, terms }),
  stamp.extend({ type: z.literal('meeting'), ...inTournament, wins }),
  // A round of a play-off in chips that only computers are in.
  stamp.extend({
    type: z.literal('playOff'),
    ...inTournament,
    results: z.array(result.pick({ bet: true, net: true, cash: true })),
  }),
  // All the rounds that were left, played for the people. Each setup follows from the tournament.
  stamp.extend({ type: z.literal('playedOut'), ...inTournament, rounds: z.array(playedFor) }),
  stamp.extend({ type: z.literal('resigned'), ...inTournament, entrants: z.array(entrantNumber) }),
  stamp.extend({
    type: z.literal('standings'),
    ...inTournament,
    places: z.array(z.object({ playerId: schema.text, place: z.int().positive() })),
  }),
  onLadder.extend({ type: z.literal('prize'), ...inTournament }),
  // An event that damage has made unplayable ends with a refund.
  onLadder.extend({ type: z.literal('refund'), ...inTournament }),
  aboutPlayer.extend({ type: z.literal('night'), terms: nightTerms }),
  inNight.extend({ type: z.literal('favour'), choice: favourChoice }),
  inNight.extend({
    type: z.literal('nightEnd'),
    game: schema.game,
    level,
    code: schema.text,
    isShared: z.boolean(),
    outcome: z.enum(NIGHT_OUTCOMES),
    cleared: count,
    chips: money,
    favours: z.array(favour).max(LONGEST_LIST),
  }),
  // It makes an older GoldDuke refuse the folder, even one that has lost its profile.
  stamp.extend({ type: z.literal('upgraded') }),
]);

export type Entry = z.infer<typeof entry>;
export type RoundEntry = z.infer<typeof round>;

type Unstamped<Stamped> = Stamped extends Entry ? Omit<Stamped, keyof typeof stamp.shape> : never;

/** An entry before it has a line number and a time. */
export type NewEntry = Unstamped<Entry>;

/** In the present format, whichever it was written in. Null for a damaged line. */
export function parseEntry(line: string): Entry | null {
  try {
    let json: unknown = JSON.parse(line);
    if (versionOf(json) === 1) json = format1.entry.parse(json);
    if (versionOf(json) === 2) json = format2.upgradeEntry(json);
    return entry.parse(json);
  } catch {
    return null;
  }
}

/** Throws for an entry that `parseEntry` would not read. */
export function formatEntry(whole: Entry): string {
  const { version, line, time, type, ...rest } = z.encode(entry, whole);
  return JSON.stringify(sealed({ version, line, time, type, ...rest }));
}

export function makeEntry(recorded: NewEntry, line: number, time: Date): Entry {
  return { version: FORMAT_VERSION, line, time: time.toISOString(), ...recorded };
}

/** The starting bankroll that an entry gives its player, if it gives one. */
export function startGivenBy(entry: Entry): number | undefined {
  if (entry.type === 'added') return entry.startingBankroll ?? STARTING_BANKROLL;
  return entry.type === 'restart' ? entry.bankroll : undefined;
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
  if ('playerId' in entry) {
    const { playerId, name, bankroll } = entry;
    return [{ playerId, name, bankroll, net: 'net' in entry ? entry.net : 0 }];
  }
  if (entry.type !== 'round' || entry.setup.stakes !== 'dollars') return [];
  const { seats } = entry.setup;
  return entry.results.flatMap((result, seat) => {
    const { playerId, name } = seats[seat] ?? {};
    if (!playerId || !name) return [];
    // A result's cash is from after all of its person's seats, which are posted one by one.
    const later = ownSeats(seats, seat).filter((own) => own > seat);
    const bankroll = sumMoney([
      result.cash,
      ...later.map((own) => -(entry.results[own]?.net ?? 0)),
    ]);
    return { playerId, name, net: result.net, bankroll, result };
  });
}
