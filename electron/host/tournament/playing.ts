/** A tournament's rounds: the bets in turn, the deal, and whatever then needs nobody's say. */
import { engineOf } from '#engine/games/registry.ts';
import { betOf, houseStyle } from '#engine/tournament/betting.ts';
import * as rules from '#engine/tournament/contest.ts';
import { rivalAt, type Rival } from '#engine/tournament/ladder.ts';
import { eventOf } from '#engine/tournament/registry.ts';
import { Refusal } from '#shared/refusal.ts';
import type { RoundSeat } from '#shared/round.ts';
import type { Meeting } from '#shared/tournament.ts';
import { newRound, recordOf, type StoredRound } from '../replay.ts';
import { endRound, moveComputers, takeSeed, type Mover } from '../table/table.ts';
import type { NewEntry } from '../saves/entries.ts';
import type { Profile } from '../saves/profile.ts';
import { findPlayer } from '../saves/seats.ts';
import type { StoredTournament } from '../saves/schemas.ts';
import { isOffTheFelt, lastLineOf, setupOf } from '../saves/tournaments.ts';
import { freshSeed } from '../seeds.ts';
import type { Advisor } from '../threads/coach.ts';
import { runningTournament } from './waiting.ts';

export function rivalIn({ event }: StoredTournament, entrant: number): Rival | undefined {
  return rivalAt(event && eventOf(event.id), entrant);
}

/** By seat, up to the first person who has yet to bet. */
export function placedBets(tournament: StoredTournament): number[] {
  const { contest } = tournament;
  const [placed, people] = [[] as number[], [...tournament.bets]];
  for (const entrant of rules.nextSeated(contest)) {
    const style = rivalIn(tournament, entrant)?.betting ?? houseStyle(entrant);
    const { computer } = rules.entrantAt(contest, entrant);
    const bet = computer ? betOf(style, contest, placed) : people.shift();
    if (bet === undefined) break;
    placed.push(bet);
  }
  return placed;
}

/** The engine decides. Its own words are of dollars and bankrolls, so these are of chips. */
export function checkChips(tournament: StoredTournament, seat: number, bet: number): void {
  const bettor: RoundSeat | undefined = setupOf(tournament, []).seats[seat];
  if (!bettor) throw new Refusal('There is no such seat.');
  const { game, limits } = tournament.contest;
  const engine = engineOf(game);
  try {
    engine.checkBet(bet, bettor, limits);
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    const { betStep } = engine.rulebook;
    const steps = betStep > 1 ? `in steps of ${betStep}` : 'in whole chips';
    const range = `${limits.lowest} to ${engine.largestBet(bettor.cash, limits)}`;
    throw new Refusal(`${bettor.name} can bet from ${range}, ${steps}.`);
  }
}

export async function placeBet(
  draft: Profile,
  bet: number,
  advisor: Advisor,
): Promise<NewEntry | undefined> {
  const tournament = runningTournament(draft);
  const { contest, lastRound } = tournament;
  if (rules.isHeadToHead(contest)) throw new Refusal('Nobody bets in this tournament.');
  if (draft.openRound || lastRound) throw new Refusal('No bet is due until the next round.');
  checkChips(tournament, placedBets(tournament).length, bet);
  tournament.bets.push(bet);
  const bets = placedBets(tournament);
  return bets.length < rules.nextSeated(contest).length ? undefined : deal(draft, bets, advisor);
}

/** Clears the felt. Within a meeting, or at the bare felt before one, it deals as well. */
export async function nextRound(draft: Profile, advisor: Advisor): Promise<NewEntry | undefined> {
  const tournament = runningTournament(draft);
  if (draft.openRound) throw new Refusal('Finish the round first.');
  const meeting = rules.nextMeeting(tournament.contest);
  const wasBare = tournament.lastRound === null;
  if (!meeting && wasBare) throw new Refusal('The bets come first.');
  tournament.lastRound = null;
  return meeting && (wasBare || meeting.rounds > 0) ? deal(draft, [], advisor) : undefined;
}

function deal(draft: Profile, bets: number[], advisor: Advisor): Promise<NewEntry | undefined> {
  const tournament = runningTournament(draft);
  const round = newRound(draft.history.rounds + 1, setupOf(tournament, bets), takeSeed(draft));
  tournament.bets = [];
  return playForChips(draft, round, advisor);
}

/** As `playOn` at a cash table. The round's line is what moves the chips. */
export async function playForChips(
  draft: Profile,
  round: StoredRound,
  advisor: Advisor,
): Promise<NewEntry | undefined> {
  const tournament = runningTournament(draft);
  const played = await moveComputers(round, moverIn(tournament, advisor));
  if (played.progress.question) return void (draft.openRound = round);
  tournament.lastRound = round;
  return endRound(draft, round, played);
}

/** Habits and computers alike are given the position, and nothing else. */
function moverIn(tournament: StoredTournament, advisor: Advisor): Mover {
  const seated = rules.nextSeated(tournament.contest);
  return async (computer, { seat, position }) =>
    rivalIn(tournament, seated[seat] as number)?.habit?.(position) ??
    advisor.move(computer, position);
}

/** Whether a line is due that no person has a part in: a meeting of computers, or the last line. */
export function hasLineDue({ tournament }: Profile): boolean {
  if (!tournament || tournament.isClosed) return false;
  return rules.isOver(tournament.contest) || isOffTheFelt(tournament.contest);
}

export async function dueLine(draft: Profile, advisor: Advisor): Promise<NewEntry> {
  const tournament = runningTournament(draft);
  if (isOffTheFelt(tournament.contest)) {
    const wins = await playOffTheFelt(structuredClone(tournament), advisor);
    return { type: 'meeting', tournament: tournament.id, wins };
  }
  const line = lastLineOf(tournament, (playerId) => findPlayer(draft, playerId).bankroll);
  if (line.type === 'prize') findPlayer(draft, line.playerId).bankroll = line.bankroll;
  return line;
}

async function playOffTheFelt(copy: StoredTournament, advisor: Advisor): Promise<Meeting['wins']> {
  const meeting = rules.nextMeeting(copy.contest) as Meeting;
  while (meeting.winner === null) {
    const round = newRound(0, setupOf(copy, []), freshSeed());
    const { progress, carry } = await moveComputers(round, moverIn(copy, advisor));
    rules.scoreRound(copy.contest, recordOf(progress).results, carry);
  }
  return meeting.wins;
}
