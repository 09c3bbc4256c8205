/** From the bets to the next question for a person, and on to the settlement. */
import { canRebuy, STARTING_BANKROLL } from '#engine/money.ts';
import { engineOf } from '#engine/registry.ts';
import type { Answer } from '#shared/game.ts';
import { formatDollars } from '#shared/numbers.ts';
import { Refusal } from '#shared/refusal.ts';
import type { RoundSeat, Setup } from '#shared/round.ts';
import { newRound, recordOf, replay, type Replay, type StoredRound } from '../replay.ts';
import type { NewEntry } from '../saves/entries.ts';
import { currentTable, type Profile, type StoredTable } from '../saves/profile.ts';
import { findPlayer, seatsAt } from '../saves/seats.ts';
import { freshSeed, hashOf } from '../seeds.ts';
import type { Advisor } from '../threads/coach.ts';
import { winnerAt } from './matches.ts';
import { refuseIfRoundOpen } from './tables.ts';

function tableOf(profile: Profile): StoredTable {
  const table = currentTable(profile);
  if (!table) throw new Refusal('Choose a table first.');
  return table;
}

/** The bets themselves are checked by the engine, when the round is played. */
export async function beginRound(
  draft: Profile,
  bets: readonly number[],
  advisor: Advisor,
): Promise<StoredRound> {
  refuseIfRoundOpen(draft);
  const table = tableOf(draft);
  const { seating, carry } = table;
  const { game, rules } = seating;
  const engine = engineOf(game);
  if (winnerAt(table) !== null) throw new Refusal('The match is over. Start a rematch.');
  const seated = seatsAt(draft, table);
  const broke = seated.find(({ playerId, cash }) => playerId !== null && !engine.canSit(cash));
  if (broke) {
    throw new Refusal(`${broke.name} has ${formatDollars(broke.cash)}, and must rebuy to play.`);
  }
  const seats = engine.rulebook.headToHead
    ? betEachOther(seated, bets)
    : await betTheDealer({ game, rules, carry, seats: seated }, bets, advisor);
  table.bets = seats.map(({ bet }) => bet);
  table.computerCash = seats.map(({ computer, cash }) => computer && cash);
  const round = newRound(draft.history.rounds + 1, { game, rules, carry, seats }, draft.nextSeed);
  draft.nextSeed = freshSeed();
  return { ...round, setCards: draft.setCards };
}

/** Refuses one seat's bet as the deal would, before the others have been asked for theirs. */
export function checkBet(profile: Profile, seat: number, bet: number): void {
  const table = tableOf(profile);
  const bettor = seatsAt(profile, table)[seat];
  if (!bettor) throw new Refusal('There is no such seat.');
  engineOf(table.seating.game).checkBet(bet, bettor);
}

function betEachOther(seats: RoundSeat[], [bet, ...extra]: readonly number[]): RoundSeat[] {
  if (bet === undefined || extra.length > 0) throw new Refusal('The two players agree on one bet.');
  return seats.map((seat) => ({ ...seat, bet }));
}

/** A computer chooses its own bet, and rebuys when it must. */
async function betTheDealer(
  setup: Setup,
  bets: readonly number[],
  advisor: Advisor,
): Promise<RoundSeat[]> {
  const unplaced = [...bets];
  const betting: RoundSeat[] = [];
  for (const seat of setup.seats) {
    const cash = seat.computer && canRebuy(seat.cash) ? STARTING_BANKROLL : seat.cash;
    const bet = seat.computer ? await advisor.bet(seat.computer, setup, cash) : unplaced.shift();
    if (bet === undefined) throw new Refusal(`${seat.name} has not placed a bet.`);
    betting.push({ ...seat, cash, bet });
  }
  if (unplaced.length > 0) throw new Refusal('There are more bets than people at the table.');
  return betting;
}

/** The answer itself is checked by the engine, when the round is played. */
export function withAnswer(draft: Profile, seat: number, answer: Answer): StoredRound {
  const { openRound } = draft;
  const question = openRound && replay(openRound).progress.question;
  if (!question) throw new Refusal('No round is in play. Deal first.');
  if (question.seat !== seat) {
    throw new Refusal(`It is the turn of ${openRound.setup.seats[question.seat]?.name}.`);
  }
  const playerId = openRound.setup.seats[seat]?.playerId;
  if (playerId && typeof answer === 'object') tableOf(draft).drafts[playerId] = answer;
  return { ...openRound, answers: [...openRound.answers, answer] };
}

/** Lets the computers move. Gives the round's record if that brings it to its end. */
export async function playOn(
  draft: Profile,
  round: StoredRound,
  advisor: Advisor,
): Promise<NewEntry | undefined> {
  for (;;) {
    const played = replay(round);
    const { question } = played.progress;
    if (!question) return settle(draft, round, played);
    const computer = round.setup.seats[question.seat]?.computer;
    if (!computer) {
      draft.openRound = round;
      return undefined;
    }
    round.answers.push(await advisor.move(computer, question.position));
  }
}

function settle(draft: Profile, round: StoredRound, played: Replay): NewEntry {
  const table = tableOf(draft);
  const record = recordOf(played.progress);
  record.results.forEach(({ cash }, seat) => {
    const playerId = round.setup.seats[seat]?.playerId;
    if (playerId) findPlayer(draft, playerId).bankroll = cash;
    else table.computerCash[seat] = cash;
  });
  table.carry = played.carry;
  table.lastRound = round;
  draft.openRound = null;
  draft.history.rounds = round.round;
  draft.setCards = played.setCards;
  return { type: 'round', ...round, seedHash: hashOf(round.seed), ...record };
}
