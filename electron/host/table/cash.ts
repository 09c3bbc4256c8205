/** A table that is played for bankrolls. In a game with matches, it ends when one is won. */
import { isDeepStrictEqual } from 'node:util';
import { engineOf } from '#engine/games/registry.ts';
import { computerBankroll, coversABet, limitsAt, stakedBefore } from '#engine/money.ts';
import { Refusal } from '#shared/refusal.ts';
import { sitsOut, type RoundSeat, type Setup } from '#shared/round.ts';
import { playerIdOf } from '#shared/seating.ts';
import { msg } from '#shared/words/say.ts';
import { recordOf } from '../replay.ts';
import type { Profile, StoredTable } from '../saves/profile.ts';
import { findPlayer, seatsAt } from '../saves/seats.ts';
import type { AsyncCoach } from '../threads/coach.ts';
import { withCounts } from './counts.ts';
import { mayRebuy, maySitOut, nearestBet, refuseIfBusy, type Table } from './table.ts';

interface Betting {
  due(seats: RoundSeat[]): Table['due'];
  last(seats: RoundSeat[], own: RoundSeat): number;
  place(
    next: Setup,
    bets: readonly number[],
    coach: AsyncCoach,
  ): Promise<RoundSeat[]> | RoundSeat[];
}

const BETTING: Record<'own' | 'shared', Betting> = {
  own: {
    due: (seats) => seats.flatMap(({ computer }, seat) => (computer ? [] : seat)),
    last: (_, { bet }) => bet,
    /** A computer chooses its own bet, and rebuys when it must. */
    async place(next, bets, coach) {
      const unplaced = [...bets];
      const seats: RoundSeat[] = [];
      for (const seat of next.seats) {
        const isBroke = seat.computer && !coversABet(seat.cash, next.limits);
        const cash = isBroke ? computerBankroll(next.limits) : seat.cash;
        const bet = seat.computer
          ? await coach.bet(seat.computer, next, cash, seat.counting)
          : unplaced.shift();
        if (bet === undefined) throw new Refusal(msg('table.betMissing', { name: seat.name }));
        seats.push({ ...seat, cash, bet });
      }
      if (unplaced.length > 0) throw new Refusal(msg('table.tooManyBets'));
      return seats;
    },
  },

  shared: {
    due: () => [null],
    /** Either may bet more than they have, but nobody is led to. */
    last: (seats) =>
      Math.min(
        Math.max(...seats.map(({ bet }) => bet)),
        ...seats.map(({ cash }) => Math.floor(cash)),
      ),
    place({ seats }, [bet, ...extra]) {
      if (bet === undefined || extra.length > 0) throw new Refusal(msg('table.oneBet'));
      return seats.map((seat) => ({ ...seat, bet }));
    },
  },
};

export function cashTable(profile: Profile, stored: StoredTable): Table {
  const { seating, carry, conceded } = stored;
  const engine = engineOf(seating.game);
  const betting = BETTING[engine.rulebook.bet];
  const seats = seatsAt(profile, stored);
  const { game, rules } = seating;
  const limits = limitsAt(rules);
  const next: Setup = { game, rules, stakes: 'dollars', limits, carry, seats };
  const offered = withBetsOffered(next, betting);
  const winner = winnerAt(stored);
  return {
    ...{ felt: stored, next, shown: { seating, carry, seats: offered }, winner, conceded },
    ...{ due: betting.due(seats), betsInTurn: false, hasLaterBettor: false },

    /** The bets themselves are checked by the engine, when the round is played. */
    async place(bets, coach) {
      refuseIfBusy(profile);
      if (winner !== null) throw new Refusal(msg('table.matchOver'));
      const broke = seats.find(
        ({ playerId, cash }) =>
          playerId &&
          !engine.canSit(cash, limits) &&
          mayRebuy(profile, findPlayer(profile, playerId)),
      );
      if (broke) throw new Refusal(msg('table.mustRebuy', { name: broke.name, cash: broke.cash }));
      const placed = await betting.place(withCounts(profile.players, next), bets, coach);
      stored.bets = placed.map(({ bet }) => bet);
      stored.computerCash = placed.map(({ computer, cash }) => computer && cash);
      return { ...next, seats: placed };
    },

    settle({ setup }, played) {
      recordOf(played.progress).results.forEach(({ cash }, seat) => {
        const playerId = setup.seats[seat]?.playerId;
        if (playerId) findPlayer(profile, playerId).bankroll = cash;
        else stored.computerCash[seat] = cash;
      });
      stored.carry = played.carry;
    },
  };
}

/** Each seat's last bet, or the nearest that is still covered, once its person's earlier seats are. */
function withBetsOffered(next: Setup, betting: Betting): RoundSeat[] {
  const offered = next.seats.map((seat) => ({ ...seat, bet: betting.last(next.seats, seat) }));
  for (const [index, seat] of offered.entries()) {
    const left = seat.cash - stakedBefore(offered, index);
    const isOut =
      seat.playerId && maySitOut(next) && (sitsOut(seat) || !coversABet(left, next.limits));
    seat.bet = isOut ? 0 : nearestBet(next, left, seat.bet);
  }
  return offered;
}

function winnerAt({ seating, carry, conceded }: StoredTable): number | null {
  return conceded === null ? (engineOf(seating.game).winner?.(carry) ?? null) : 1 - conceded;
}

/** A round of its match has been played, and nobody has won. */
export function hasUnfinishedMatch(table: StoredTable): boolean {
  const engine = engineOf(table.seating.game);
  const hasBegun = !isDeepStrictEqual(table.carry, engine.open(table.seating.rules));
  return engine.winner !== undefined && hasBegun && winnerAt(table) === null;
}

export function concedeMatches({ tables }: Profile, playerId: string): void {
  for (const table of Object.values(tables).filter(hasUnfinishedMatch)) {
    const seat = table.seating.seats.map(playerIdOf).indexOf(playerId);
    if (seat >= 0) table.conceded = seat;
  }
}
