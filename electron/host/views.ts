/** Views are built field by field from what a player may see, never by copying and deleting. */
import type { DuelSeatIndex } from '#shared/games.ts';
import type { RoomView } from '#shared/room.ts';
import type { DuelTable, SeatView, TableView } from '#shared/table.ts';
import { largestBet } from '#engine/goldduke/rules.ts';
import { canRebuy, MIN_BET } from '#engine/money.ts';
import { RULEBOOK } from '#engine/rulebook.ts';
import { isPlaying } from './commands/players.ts';
import { viewRound } from './replay.ts';
import type { Profile, StoredTable } from './saves/profile.ts';
import { CAN_SIT, seatAt } from './seats.ts';
import { hashOf } from './seeds.ts';
import { usualSeatings } from './usual-seatings.ts';

export function viewRoom(profile: Profile): RoomView {
  return {
    revision: profile.revision,
    rulebook: RULEBOOK,
    players: profile.players.map(({ id, name, bankroll }) => ({
      id,
      name,
      bankroll,
      canRebuy: mayRebuy(profile, id, bankroll),
    })),
    settings: profile.settings,
    table: profile.table && viewTable(profile, profile.table),
    usualSeatings: usualSeatings(profile),
    nextSeedHash: hashOf(profile.nextSeed),
    notice: profile.notice,
  };
}

function mayRebuy(profile: Profile, playerId: string | null, cash: number): boolean {
  return playerId !== null && canRebuy(cash) && !isPlaying(profile, playerId);
}

function viewSeat(profile: Profile, table: StoredTable, index: number): SeatView {
  const seat = seatAt(profile, table, index);
  const rebuyOffered = mayRebuy(profile, seat.playerId, seat.cash);
  const mustRebuy = rebuyOffered && !CAN_SIT[table.seating.game](seat.cash);
  return { ...seat, canRebuy: rebuyOffered, mustRebuy };
}

function viewTable(profile: Profile, table: StoredTable): TableView {
  const { seating, bets, match } = table;
  const stored = profile.openRound ?? table.lastRound;
  const round = stored && viewRound(stored);
  if (seating.game === 'goldduke') {
    const seats = bets.map((bet, index) => {
      const seat = viewSeat(profile, table, index);
      const maxBet = Math.max(largestBet(seat.cash), MIN_BET);
      return { ...seat, bet: Math.min(bet, maxBet), maxBet };
    });
    return {
      game: seating.game,
      seating,
      seats,
      round: round?.game === seating.game ? round : null,
    };
  }
  const seat = (index: DuelSeatIndex): DuelTable['seats'][0] => ({
    ...viewSeat(profile, table, index),
    age: seating.seats[index].age,
  });
  return {
    game: seating.game,
    seating,
    seats: [seat(0), seat(1)],
    bet: Math.max(...bets),
    leader: match?.leader ?? 0,
    score: { wins: match?.wins ?? [0, 0], draws: match?.draws ?? 0 },
    winner: match?.winner ?? null,
    round: round?.game === seating.game ? round : null,
  };
}
