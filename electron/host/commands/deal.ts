/** From the bets to an open round. */
import type { DuelSeatIndex } from '#shared/games.ts';
import { formatDollars } from '#shared/numbers.ts';
import { Refusal } from '#shared/refusal.ts';
import type { DuelSetup, GoldDukeSetup } from '#shared/round.ts';
import type { DuelSeating, GoldDukeSeating } from '#shared/table.ts';
import { canRebuy, MIN_BET, STARTING_BANKROLL } from '#engine/money.ts';
import { RULES_VERSION } from '#engine/round.ts';
import type { Profile, StoredTable } from '../saves/profile.ts';
import type { StoredRound } from '../saves/round-schema.ts';
import { CAN_SIT, seatAt, seatsAt } from '../seats.ts';
import { freshSeed } from '../seeds.ts';
import { refuseIfRoundOpen } from './tables.ts';

export function tableOf({ table }: Profile): StoredTable {
  if (!table) throw new Refusal('Choose a table first.');
  return table;
}

/** The bets themselves are checked by the engine, when the round is played. */
export function beginRound(draft: Profile, bets: readonly number[]): StoredRound {
  refuseIfRoundOpen(draft);
  const table = tableOf(draft);
  const { seating, match } = table;
  if (match && match.winner !== null) throw new Refusal('The match is over. Start a rematch.');
  for (const { name, cash, playerId } of seatsAt(draft, table)) {
    if (playerId !== null && !CAN_SIT[seating.game](cash)) {
      throw new Refusal(`${name} has ${formatDollars(cash)}, and must rebuy to play.`);
    }
  }
  const setup =
    seating.game === 'goldduke'
      ? setUpGoldDuke(draft, table, seating, bets)
      : setUpDuel(draft, table, seating, bets);
  const seed = draft.nextSeed;
  draft.nextSeed = freshSeed();
  const { history, setCards } = draft;
  return { round: history.rounds + 1, rules: RULES_VERSION, setup, seed, answers: [], setCards };
}

function setUpGoldDuke(
  draft: Profile,
  table: StoredTable,
  { game, ties }: GoldDukeSeating,
  bets: readonly number[],
): GoldDukeSetup {
  const unplaced = [...bets];
  const seats = seatsAt(draft, table).map((seat, index) => {
    if (seat.computer) {
      if (canRebuy(seat.cash)) table.computerCash[index] = seat.cash = STARTING_BANKROLL;
      return { ...seat, bet: MIN_BET };
    }
    const bet = unplaced.shift();
    if (bet === undefined) throw new Refusal(`${seat.name} has not placed a bet.`);
    return { ...seat, bet };
  });
  if (unplaced.length > 0) throw new Refusal('There are more bets than people at the table.');
  table.bets = seats.map(({ bet }) => bet);
  return { game, ties, seats };
}

function setUpDuel(
  draft: Profile,
  table: StoredTable,
  { game, mode, seats }: DuelSeating,
  [bet, ...extra]: readonly number[],
): DuelSetup {
  if (bet === undefined || extra.length > 0) throw new Refusal('The two players agree on one bet.');
  table.bets = [bet, bet];
  const seat = (index: DuelSeatIndex): DuelSetup['seats'][0] => ({
    ...seatAt(draft, table, index),
    age: seats[index].age,
  });
  return { game, mode, leader: table.match?.leader ?? 0, bet, seats: [seat(0), seat(1)] };
}
