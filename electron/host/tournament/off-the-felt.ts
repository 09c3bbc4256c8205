/** Rounds that nobody watches: those between computers, and those that are played out for people. */
import { engineOf } from '#engine/games/registry.ts';
import * as rules from '#engine/tournament/contest.ts';
import type { SeatResult, Setup } from '#shared/round.ts';
import { newRound, recordOf, replay, type StoredRound } from '../replay.ts';
import type { NewEntry } from '../saves/entries.ts';
import type { StoredTournament } from '../saves/schemas.ts';
import { freshSeed } from '../seeds.ts';
import { moveComputers } from '../table/table.ts';
import type { AsyncCoach } from '../threads/coach.ts';
import { placeDukesBet } from './duke.ts';
import { tournamentTable } from './table.ts';

interface Played {
  round: StoredRound;
  results: SeatResult[];
}

/** A person who has yet to bet makes the smallest. */
async function takeBets(tournament: StoredTournament, coach: AsyncCoach): Promise<Setup> {
  await placeDukesBet({ openRound: null, tournament }, coach);
  const table = tournamentTable({ openRound: null }, tournament);
  const bets = table.due.map(() => tournament.contest.limits.lowest);
  return (await table.place(bets, coach)) ?? takeBets(tournament, coach);
}

/** Plays a copy on, with a perfect computer in each person's seat, until it `isDone`. */
async function playOn(
  tournament: StoredTournament,
  coach: AsyncCoach,
  isDone: (contest: rules.Contest) => boolean,
): Promise<{ contest: rules.Contest; played: Played[] }> {
  const copy = structuredClone({ ...tournament, lastRound: null });
  const { contest } = copy;
  const played: Played[] = [];
  do {
    const setup = await takeBets(copy, coach);
    const seats = setup.seats.map((seat) => ({ ...seat, computer: seat.computer ?? 'perfect' }));
    const table = tournamentTable({ openRound: null }, copy);
    const round = await moveComputers(table, newRound(0, { ...setup, seats }, freshSeed()), coach);
    const { progress, carry } = replay(round);
    const { results } = recordOf(progress);
    rules.scoreRound(engineOf(contest.game), contest, results, carry);
    played.push({ round, results });
  } while (!isDone(contest));
  return { contest, played };
}

/** The next meeting, or the next round of a play-off in chips. */
export async function playComputers(
  tournament: StoredTournament,
  coach: AsyncCoach,
): Promise<NewEntry> {
  const { id, contest: before } = tournament;
  if (rules.hasBets(before)) {
    const { played } = await playOn(tournament, coach, () => true);
    const results = played.flatMap((it) => it.results);
    const moved = results.map(({ bet, net, cash }) => ({ bet, net, cash }));
    return { type: 'playOff', tournament: id, results: moved };
  }
  const at = before.meetings.findIndex(({ winner }) => winner === null);
  const { contest } = await playOn(tournament, coach, (it) => it.meetings[at]?.winner !== null);
  return { type: 'meeting', tournament: id, wins: contest.meetings[at]?.wins ?? [0, 0] };
}

/** They are one line of the history, and not its rounds, so that none is graded as a person's. */
export async function playTheRest(
  tournament: StoredTournament,
  coach: AsyncCoach,
): Promise<NewEntry> {
  const { played } = await playOn(tournament, coach, rules.isOver);
  const rounds = played.map(({ round: { engine, seed, answers }, results }) => {
    const [bets, nets] = [results.map(({ bet }) => bet), results.map(({ net }) => net)];
    return { engine, seed, bets, answers, nets };
  });
  return { type: 'playedOut', tournament: tournament.id, rounds };
}
