/** From the bets to the next question for a person, and on to the settlement. */
import { canRebuy, LIMITS, STARTING_BANKROLL } from '#engine/money.ts';
import { engineOf } from '#engine/games/registry.ts';
import type { Answer, Computer } from '#shared/game.ts';
import { formatDollars } from '#shared/numbers.ts';
import { Refusal } from '#shared/refusal.ts';
import type { Question, RoundSeat, Setup } from '#shared/round.ts';
import { newRound, recordOf, replay, type Replay, type StoredRound } from '../replay.ts';
import type { NewEntry } from '../saves/entries.ts';
import { currentTable, type Profile, type StoredTable } from '../saves/profile.ts';
import { findPlayer, seatsAt } from '../saves/seats.ts';
import { freshSeed, hashOf } from '../seeds.ts';
import type { Advisor } from '../threads/coach.ts';
import { refuseIfBusy } from '../tournament/waiting.ts';
import { winnerAt } from '../room/matches.ts';

function tableOf(profile: Profile): StoredTable {
  const table = currentTable(profile);
  if (!table || profile.tournament) throw new Refusal('Choose a table first.');
  return table;
}

/** The bets themselves are checked by the engine, when the round is played. */
export async function beginRound(
  draft: Profile,
  bets: readonly number[],
  advisor: Advisor,
): Promise<StoredRound> {
  refuseIfBusy(draft);
  const table = tableOf(draft);
  const { seating, carry } = table;
  const { game, rules } = seating;
  const engine = engineOf(game);
  if (winnerAt(table) !== null) throw new Refusal('The match is over. Start a rematch.');
  const seated = seatsAt(draft, table);
  const broke = seated.find(
    ({ playerId, cash }) => playerId !== null && !engine.canSit(cash, LIMITS),
  );
  if (broke) {
    throw new Refusal(`${broke.name} has ${formatDollars(broke.cash)}, and must rebuy to play.`);
  }
  const terms = { game, rules, limits: LIMITS, carry };
  const seats = engine.rulebook.headToHead
    ? betEachOther(seated, bets)
    : await betTheDealer({ ...terms, seats: seated }, bets, advisor);
  table.bets = seats.map(({ bet }) => bet);
  table.computerCash = seats.map(({ computer, cash }) => computer && cash);
  const round = newRound(draft.history.rounds + 1, { ...terms, seats }, takeSeed(draft));
  return { ...round, setCards: draft.setCards };
}

export function takeSeed(draft: Profile): string {
  const seed = draft.nextSeed;
  draft.nextSeed = freshSeed();
  return seed;
}

/** Refuses one seat's bet as the deal would, before the others have been asked for theirs. */
export function checkBet(profile: Profile, seat: number, bet: number): void {
  const table = tableOf(profile);
  const bettor = seatsAt(profile, table)[seat];
  if (!bettor) throw new Refusal('There is no such seat.');
  engineOf(table.seating.game).checkBet(bet, bettor, LIMITS);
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
  const { drafts } = draft.tournament ?? tableOf(draft);
  if (playerId && typeof answer === 'object') drafts[playerId] = answer;
  return { ...openRound, answers: [...openRound.answers, answer] };
}

export type Mover = (computer: Computer, question: Question) => Promise<Answer>;

/** Adds their answers to the round, until it is a person's turn or the round is settled. */
export async function moveComputers(round: StoredRound, move: Mover): Promise<Replay> {
  for (;;) {
    const played = replay(round);
    const { question } = played.progress;
    const computer = question && round.setup.seats[question.seat]?.computer;
    if (!computer) return played;
    round.answers.push(await move(computer, question));
  }
}

/** Lets the computers move. Gives the round's record if that brings it to its end. */
export async function playOn(
  draft: Profile,
  round: StoredRound,
  advisor: Advisor,
): Promise<NewEntry | undefined> {
  const played = await moveComputers(round, (kind, { position }) => advisor.move(kind, position));
  if (played.progress.question) return void (draft.openRound = round);
  const table = tableOf(draft);
  recordOf(played.progress).results.forEach(({ cash }, seat) => {
    const playerId = round.setup.seats[seat]?.playerId;
    if (playerId) findPlayer(draft, playerId).bankroll = cash;
    else table.computerCash[seat] = cash;
  });
  table.carry = played.carry;
  table.lastRound = round;
  table.lastLine = draft.history.lines + 1;
  draft.setCards = played.setCards;
  return endRound(draft, round, played);
}

export function endRound(draft: Profile, round: StoredRound, { progress }: Replay): NewEntry {
  draft.openRound = null;
  draft.history.rounds = round.round;
  return { type: 'round', ...round, seedHash: hashOf(round.seed), ...recordOf(progress) };
}
