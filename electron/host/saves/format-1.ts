/**
 * Save format 1, as it was released, and its upgrade to format 2. It imports nothing of the
 * program's, so that no later change can alter what it reads. A backup holds these same files.
 */
import * as z from 'zod';

const text = z.string().max(1000);
const count = z.int().nonnegative();
const hex256 = z.string().regex(/^[0-9a-f]{64}$/);
const side = z.literal([0, 1]);
const ties = z.enum(['push', 'lose']);
const mode = z.enum(['regular', 'hd']);
const age = z.enum(['youth', 'adult']);
const computer = z.enum(['dealer', 'chart', 'casual', 'perfect']);

const NEW_MATCH = { leader: 0, wins: [0, 0], draws: 0, winner: null };

const seat = z.object({
  name: text,
  playerId: text.nullable(),
  computer: computer.nullable(),
  cash: z.int(),
});
const duelSeat = seat.extend({ age });

const round = z.object({
  round: z.int().positive(),
  rules: z.literal(1),
  setup: z.discriminatedUnion('game', [
    z.object({ game: z.literal('goldduke'), ties, seats: z.array(seat.extend({ bet: z.int() })) }),
    z.object({
      game: z.literal('twenty-one'),
      mode,
      leader: side,
      bet: z.int(),
      seats: z.tuple([duelSeat, duelSeat]),
    }),
  ]),
  seed: hex256,
  answers: z.array(
    z.union([z.literal([0, 1]), z.object({ dependent: z.number(), attack: z.number() })]),
  ),
});

/** A duel round held neither the score nor the rule for the lead. Both only shape the next round. */
function upgradeRound(
  { rules, setup, ...rest }: z.infer<typeof round>,
  lead: string = 'alternate',
  match: object | null = null,
): object {
  if (setup.game === 'goldduke') {
    const { game, ties } = setup;
    const seats = setup.seats.map((seat) => ({ ...seat, role: null }));
    return { ...rest, engine: rules, setup: { game, rules: { ties }, carry: null, seats } };
  }
  const { game, mode, leader, bet } = setup;
  const seats = setup.seats.map(({ age, ...seat }) => ({ ...seat, role: age, bet }));
  const carry = { ...(match ?? NEW_MATCH), leader };
  return { ...rest, engine: rules, setup: { game, rules: { mode, lead }, carry, seats } };
}

const occupant = z.union([
  z.object({ playerId: text, age: age.optional() }),
  z.object({ computer, name: text, age: age.optional() }),
]);
const seats = z.array(occupant);
const seating = z.discriminatedUnion('game', [
  z.object({ game: z.literal('goldduke'), ties, seats }),
  z.object({ game: z.literal('twenty-one'), mode, lead: z.enum(['alternate', 'first']), seats }),
]);

function upgradeSeating({ game, seats, ...rules }: z.infer<typeof seating>): object {
  return { game, rules, seats: seats.map(({ age, ...seat }) => ({ ...seat, role: age ?? null })) };
}

/** Of the game that was not being played, only the seating was kept. */
function unplayedTable(last: z.infer<typeof seating>): object {
  return {
    seating: upgradeSeating(last),
    computerCash: last.seats.map((seat) => ('playerId' in seat ? null : 1000)),
    bets: last.seats.map((seat) => ('playerId' in seat ? 25 : 10)),
    carry: last.game === 'goldduke' ? null : NEW_MATCH,
    lastRound: null,
  };
}

export const profile = z
  .object({
    version: z.literal(1),
    revision: count,
    players: z.array(z.object({ id: text, name: text, bankroll: z.int() })),
    // Each is judged by itself, later.
    settings: z.record(z.string(), z.unknown()).catch({}),
    table: z
      .object({
        seating,
        computerCash: z.array(z.int().nullable()),
        bets: z.array(z.int()),
        match: z
          .object({ leader: side, wins: z.array(count), draws: count, winner: side.nullable() })
          .nullable(),
        lastRound: round.nullable(),
      })
      .nullable(),
    openRound: round.nullable(),
    lastSeatings: z.partialRecord(z.enum(['goldduke', 'twenty-one']), seating),
    nextSeed: hex256,
    history: z.object({ lines: count, rounds: count }),
    notice: z.string().nullable(),
  })
  .transform(({ table, openRound, lastSeatings, ...rest }): unknown => {
    const tables: Record<string, object> = {};
    const ids = new Set(rest.players.map(({ id }) => id));
    for (const last of Object.values(lastSeatings)) {
      // A seating outlived its removed players, but was never offered again.
      const isWhole = last.seats.every((seat) => !('playerId' in seat) || ids.has(seat.playerId));
      if (isWhole) tables[last.game] = unplayedTable(last);
    }
    const lead = table?.seating.game === 'twenty-one' ? table.seating.lead : undefined;
    if (table) {
      const { seating, computerCash, bets, match: carry } = table;
      const lastRound = table.lastRound && upgradeRound(table.lastRound, lead);
      tables[seating.game] = {
        seating: upgradeSeating(seating),
        computerCash,
        bets,
        carry,
        lastRound,
      };
    }
    // One coach served everybody.
    const coach = rest.settings['coach'] ?? 'on-request';
    return {
      ...rest,
      version: 2,
      players: rest.players.map((player) => ({ ...player, coach })),
      tables,
      currentGame: table?.seating.game ?? null,
      openRound: openRound && upgradeRound(openRound, lead, table?.match),
    };
  });

const stamp = z.object({ version: z.literal(1), line: z.int(), time: z.string() });
const aboutPlayer = stamp.extend({ playerId: text, name: text, bankroll: z.int() });
const outcome = z.enum(['win', 'push', 'lose']);
const result = z.object({ bet: z.int(), total: z.int(), outcome, net: z.int(), cash: z.int() });

export const entry = z
  .discriminatedUnion('type', [
    stamp.extend({
      type: z.literal('round'),
      ...round.shape,
      seedHash: hex256,
      cards: z.array(text),
      results: z.array(result),
    }),
    aboutPlayer.extend({ type: z.literal('rebuy'), net: z.int() }),
    aboutPlayer.extend({ type: z.enum(['added', 'renamed', 'removed']) }),
  ])
  .transform((line): unknown => ({
    ...(line.type === 'round' ? upgradeRound(line) : line),
    version: 2,
  }));
