/** The rules of a tournament: who sits next, what a round changes, and how they all stand. */
import type { Carry, Game, Rules } from '#shared/game.ts';
import type { Range } from '#shared/numbers.ts';
import type { RoundSeat, SeatResult, Setup } from '#shared/round.ts';
import { STARTING_CHIPS, type Meeting } from '#shared/tournament.ts';
import { engineOf } from '../games/registry.ts';
import { roundRobin } from './round-robin.ts';

export type Entrant = Omit<RoundSeat, 'cash' | 'bet'>;

export interface Terms {
  game: Game;
  rules: Rules;
  limits: Range;
  length: number;
  entrants: Entrant[];
}

export interface Contestant extends Entrant {
  chips: number;
  /** Of their last round. */
  last: { bet: number; net: number } | null;
  /** `after` so many of the tournament's rounds. */
  exit: { status: 'out' | 'resigned'; after: number } | null;
}

export interface Contest extends Terms {
  entrants: Contestant[];
  /** Rounds, without those of meetings between computers. */
  played: number;
  /** The entrant who has the first seat next, or else the first after them who is still in. */
  first: number;
  carry: Carry;
  meetings: Meeting[];
}

export function openContest({ game, rules, limits, length, entrants }: Terms): Contest {
  return {
    ...{ game, rules, limits, length, played: 0, first: 0 },
    entrants: entrants.map((each) => ({ ...each, chips: STARTING_CHIPS, last: null, exit: null })),
    carry: engineOf(game).open(rules),
    meetings: isHeadToHead({ game }) ? roundRobin([...entrants.keys()], length) : [],
  };
}

export function isHeadToHead({ game }: { game: Game }): boolean {
  return engineOf(game).rulebook.headToHead;
}

export function entrantAt({ entrants }: Contest, entrant: number): Contestant {
  return entrants[entrant] as Contestant;
}

export function stillIn({ entrants }: Contest): number[] {
  return entrants.flatMap(({ exit }, entrant) => (exit ? [] : entrant));
}

export function hasPerson(contest: Contest, entrants: number[]): boolean {
  return entrants.some((entrant) => entrantAt(contest, entrant).playerId !== null);
}

export function nextMeeting({ meetings }: Contest): Meeting | undefined {
  return meetings.find(({ winner }) => winner === null);
}

/** The entrant in each seat of the next round. */
export function nextSeated(contest: Contest): number[] {
  if (isHeadToHead(contest)) return nextMeeting(contest)?.entrants ?? [];
  const left = stillIn(contest);
  const isBefore = (entrant: number): boolean => entrant < contest.first;
  return [...left.filter((entrant) => !isBefore(entrant)), ...left.filter(isBefore)];
}

export function seatOf(
  { name, playerId, computer, role, chips }: Contestant,
  bet: number,
): RoundSeat {
  return { name, playerId, computer, role, cash: chips, bet };
}

/** `bets` are by seat. Nobody bets head to head, where the smallest bet stands in. */
export function nextSetup(contest: Contest, bets: readonly number[]): Setup {
  const { game, rules, limits, carry } = contest;
  const seats = nextSeated(contest).map((entrant, seat) =>
    seatOf(entrantAt(contest, entrant), isHeadToHead(contest) ? limits.lowest : (bets[seat] ?? 0)),
  );
  return { game, rules, limits, carry, seats };
}

/** Takes in the round that `nextSetup` gave. */
export function scoreRound(contest: Contest, results: SeatResult[], carry: Carry): void {
  const seated = nextSeated(contest);
  const meeting = nextMeeting(contest);
  if (hasPerson(contest, seated)) contest.played++;
  contest.carry = carry;
  if (meeting) {
    const seat = results.findIndex(({ outcome }) => outcome === 'win');
    const [first, second] = meeting.wins;
    meeting.rounds++;
    scoreMeeting(contest, [first + Number(seat === 0), second + Number(seat === 1)]);
    return;
  }
  contest.first = (seated[0] as number) + 1;
  results.forEach(({ bet, net, cash }, seat) => {
    const entrant = entrantAt(contest, seated[seat] as number);
    entrant.chips = cash;
    entrant.last = { bet, net };
    if (!engineOf(contest.game).canSit(cash, contest.limits))
      entrant.exit = { status: 'out', after: contest.played };
  });
}

/** Sets the score of the next meeting. */
export function scoreMeeting(contest: Contest, wins: Meeting['wins']): void {
  const meeting = nextMeeting(contest) as Meeting;
  meeting.wins = wins;
  meeting.winner = meeting.entrants[wins.indexOf(meeting.target)] ?? null;
  if (meeting.winner !== null) moveOn(contest, meeting);
}

/** Their unfinished meetings go to their opponents, or are dropped if both have resigned. */
export function resign(contest: Contest, entrants: number[]): void {
  const atTable = nextMeeting(contest);
  for (const entrant of entrants) {
    entrantAt(contest, entrant).exit = { status: 'resigned', after: contest.played };
  }
  contest.meetings = contest.meetings.flatMap((meeting) => {
    const staying = meeting.entrants.filter((entrant) => !entrants.includes(entrant));
    if (meeting.winner !== null || staying.length === 2) return meeting;
    return staying.map((winner) => ({ ...meeting, winner }));
  });
  if (atTable) moveOn(contest, atTable);
}

/** A new meeting has a fresh table. After the last, any who share first place meet again. */
function moveOn(contest: Contest, atTable: Meeting): void {
  const next = nextMeeting(contest);
  if (next !== atTable) contest.carry = engineOf(contest.game).open(contest.rules);
  if (!next && !isAbandoned(contest)) contest.meetings.push(...roundRobin(leaders(contest), 1));
}

export function scoreOf(contest: Contest, entrant: number): number {
  return isHeadToHead(contest)
    ? contest.meetings.filter(({ winner }) => winner === entrant).length
    : entrantAt(contest, entrant).chips;
}

/** By entrant, from 1. Whoever lasted longer is ahead, and then whoever has the higher score. */
export function placesOf(contest: Contest): number[] {
  const ranks = contest.entrants.map(({ exit }, entrant) => {
    // A resignation comes after the round, and gives up the score.
    if (exit?.status === 'resigned') return { lasted: exit.after + 0.5, score: 0 };
    return { lasted: exit?.after ?? Infinity, score: scoreOf(contest, entrant) };
  });
  return ranks.map(({ lasted, score }) => {
    const ahead = ranks.filter((it) =>
      it.lasted === lasted ? it.score > score : it.lasted > lasted,
    );
    return ahead.length + 1;
  });
}

function leaders(contest: Contest): number[] {
  return placesOf(contest).flatMap((place, entrant) => (place === 1 ? entrant : []));
}

/** Computers do not play on by themselves. */
function isAbandoned(contest: Contest): boolean {
  const left = stillIn(contest);
  return left.length < 2 || !hasPerson(contest, left);
}

export function isOver(contest: Contest): boolean {
  if (isAbandoned(contest)) return true;
  if (isHeadToHead(contest)) return !nextMeeting(contest);
  return contest.played >= contest.length && leaders(contest).length === 1;
}

/** Null until it is over, and if it was abandoned with first place shared. */
export function winnerOf(contest: Contest): number | null {
  const [first, second] = leaders(contest);
  return isOver(contest) && second === undefined ? (first ?? null) : null;
}
