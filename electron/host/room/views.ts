/** Views are built field by field from what a player may see, never by copying and deleting. */
import { canRebuy, LIMITS, toStep } from '#engine/money.ts';
import { engineOf, RULEBOOK } from '#engine/games/registry.ts';
import { withBadges } from '#shared/badges.ts';
import type { RoomView } from '#shared/room.ts';
import type { SeatView, TableView } from '#shared/table.ts';
import { viewRound } from '../replay.ts';
import { currentTable, type Profile, type StoredTable } from '../saves/profile.ts';
import { seatsAt } from '../saves/seats.ts';
import { honoursOf } from '../saves/tournaments.ts';
import { hashOf } from '../seeds.ts';
import { usualTournament, viewTournament } from '../tournament/views.ts';
import { isUnfinished, winnerAt } from './matches.ts';
import { isPlaying, whyNotRemove } from './players.ts';
import { usualSeatings } from '../table/seating.ts';

export function viewRoom(profile: Profile, locked: string | null = null): RoomView {
  const table = currentTable(profile);
  return {
    revision: profile.revision,
    rulebook: RULEBOOK,
    players: withBadges(profile.players).map(({ id, name, badge, bankroll, coach, standard }) => ({
      id,
      name,
      badge,
      bankroll,
      coach,
      standard,
      canRebuy: mayRebuy(profile, id, bankroll),
      whyNotRemove: whyNotRemove(profile, { id, name }),
    })),
    people: profile.people,
    settings: profile.settings,
    ...(profile.tournament
      ? viewTournament(profile, profile.tournament)
      : { tournament: null, table: table && viewTable(profile, table) }),
    usualTournament: usualTournament(profile),
    honours: Object.fromEntries(profile.players.map(({ id }) => [id, honoursOf(profile, id)])),
    usualSeatings: usualSeatings(profile),
    unfinishedMatches: Object.values(profile.tables)
      .filter(isUnfinished)
      .map(({ seating }) => seating.game),
    nextSeedHash: hashOf(profile.nextSeed),
    notice: profile.notice,
    locked,
  };
}

function mayRebuy(profile: Profile, playerId: string | null, cash: number): boolean {
  return playerId !== null && canRebuy(cash) && !isPlaying(profile, playerId);
}

function viewTable(profile: Profile, table: StoredTable): TableView {
  const { seating, carry, bets, drafts, conceded } = table;
  const engine = engineOf(seating.game);
  const { headToHead, betStep } = engine.rulebook;
  const seats = seatsAt(profile, table).map((seat): SeatView => {
    const maxBet = Math.max(engine.largestBet(seat.cash, LIMITS), LIMITS.lowest);
    const last = headToHead ? Math.max(...bets) : seat.bet;
    const bet = Math.min(Math.max(toStep(last, betStep), LIMITS.lowest), maxBet);
    const canRebuy = mayRebuy(profile, seat.playerId, seat.cash);
    return {
      ...seat,
      bet,
      maxBet,
      canRebuy,
      mustRebuy: canRebuy && !engine.canSit(seat.cash, LIMITS),
    };
  });
  const stored = profile.openRound ?? table.lastRound;
  const round = stored && viewRound(stored);
  const shuffleDue = engine.isShuffleDue?.(seating.rules, carry, seats.length) ?? false;
  const winner = winnerAt(table);
  return {
    game: seating.game,
    seating,
    limits: LIMITS,
    seats,
    drafts,
    carry,
    shuffleDue,
    winner,
    conceded,
    round,
  };
}
