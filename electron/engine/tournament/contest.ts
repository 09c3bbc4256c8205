/** The rules of a tournament: who sits next, what a round changes, and how they all stand. */
import type { Carry, Game, Rules } from '#shared/game.ts';
import type { Range } from '#shared/numbers.ts';
import type { Format, RoundSeat, SeatResult, Setup } from '#shared/round.ts';
import { FORMATS, STARTING_CHIPS, type Exit, type Meeting, type Tie } from '#shared/tournament.ts';
import type { GameEngine } from '../game.ts';
import { LIMITS, toStep } from '../money.ts';
import type { BettingStyle } from './betting.ts';
import { EDITION, type LadderEvent, type Rival } from './ladder.ts';

export type Entrant = Omit<RoundSeat, 'cash' | 'bet'> & Pick<Rival, 'playsToWin'>;

export interface Terms {
  game: Game;
  rules: Rules;
  limits: Range;
  format: Format;
  length: number;
  entrants: Entrant[];
  /** Who plays on after a tie for first in chips: those who tie or, in one begun in format 2, all. */
  playOff: 'tied' | 'all';
  /** Of the ladder, when it began. */
  edition: number;
}

/** What the house lays down for every new tournament. */
export const HOUSE_TERMS: Pick<Terms, 'limits' | 'playOff' | 'edition'> = {
  limits: LIMITS,
  playOff: 'tied',
  edition: EDITION,
};

export interface EntrantState extends Entrant {
  chips: number;
  /** Of their last round. */
  last: { bet: number; net: number } | null;
  /** `after` so many of the tournament's rounds. */
  exit: { status: Exit; after: number } | null;
}

export interface Contest extends Terms {
  entrants: EntrantState[];
  /** Rounds, without those of meetings between computers. */
  played: number;
  /** The entrant who has the first seat next, or else the first after them who is still in. */
  first: number;
  carry: Carry;
  meetings: Meeting[];
  /** The one that is played off in chips. Head to head, the meetings tell. */
  tie: Tie | null;
}

/** All that differs between the formats. */
interface Way {
  meetings(terms: Terms): Meeting[];
  nextSeated(contest: Contest): number[];
  /** Of the planned ones, where rounds are planned. */
  roundsLeft(contest: Contest): number | null;
  scoreRound(engine: GameEngine, contest: Contest, results: SeatResult[]): void;
  scoreOf(contest: Contest, entrant: number): number;
  isDecided(contest: Contest): boolean;
  tie(contest: Contest): Tie | null;
}

const WAYS: Record<Format, Way> = {
  chips: {
    meetings: () => [],
    nextSeated(contest) {
      const left = stillIn(contest);
      const isBefore = (entrant: number): boolean => entrant < contest.first;
      return [...left.filter((entrant) => !isBefore(entrant)), ...left.filter(isBefore)];
    },
    roundsLeft: ({ length, played }) => Math.max(length - played, 0),
    scoreRound: scoreChips,
    scoreOf: (contest, entrant) => entrantAt(contest, entrant).chips,
    isDecided: (contest) => contest.played >= contest.length && leaders(contest).length === 1,
    tie: ({ tie }) => tie,
  },

  meetings: {
    meetings: ({ entrants, length }) => roundRobin([...entrants.keys()], length),
    nextSeated: (contest) => nextMeeting(contest)?.entrants ?? [],
    roundsLeft: () => null,
    scoreRound(engine, contest, results) {
      const meeting = nextMeeting(contest) as Meeting;
      const seat = results.findIndex(({ outcome }) => outcome === 'win');
      const [first, second] = meeting.wins;
      meeting.rounds++;
      if (hasPerson(contest, meeting.entrants)) contest.played++;
      scoreMeeting(engine, contest, [first + Number(seat === 0), second + Number(seat === 1)]);
    },
    scoreOf: ({ meetings }, entrant) => meetings.filter(({ winner }) => winner === entrant).length,
    isDecided: (contest) => !nextMeeting(contest),
    tie({ meetings, length }) {
      const playOffs = meetings.filter(({ target }) => target !== length);
      const entrants = [...new Set(playOffs.flatMap(({ entrants }) => entrants))].sort();
      const won = meetings.filter((it) => it.target === length && it.winner === entrants[0]);
      return entrants.length > 0 ? { entrants, score: won.length } : null;
    },
  },
};

/** The person is the first entrant. */
export function termsOf(
  { rulebook }: GameEngine,
  { game, rules, length, role, rivals }: LadderEvent,
  person: { id: string; name: string },
): Terms {
  const entrants = [
    { name: person.name, playerId: person.id, computer: null, role },
    ...rivals.map(({ name, computer, role, playsToWin }) => ({
      name,
      playerId: null,
      computer,
      role,
      ...(playsToWin && { playsToWin }),
    })),
  ];
  return { ...HOUSE_TERMS, game, rules, format: rulebook.tournament, length, entrants };
}

export function openContest(engine: GameEngine, terms: Terms): Contest {
  const fresh = { chips: STARTING_CHIPS, last: null, exit: null };
  return {
    ...{ ...terms, played: 0, first: 0, tie: null },
    entrants: terms.entrants.map((each) => ({ ...each, ...fresh })),
    carry: engine.open(terms.rules),
    meetings: WAYS[terms.format].meetings(terms),
  };
}

/**
 * Everyone meets everyone, by the circle method, so that nobody waits long and each has either seat
 * about as often.
 */
function roundRobin(entrants: readonly number[], target: number): Meeting[] {
  const circle = entrants.length % 2 === 0 ? [...entrants] : [null, ...entrants];
  const meetings: Meeting[] = [];
  for (let turn = 0; turn < circle.length - 1; turn++) {
    for (let place = 0; place < circle.length / 2; place++) {
      const [near, far] = [circle[place] ?? null, circle.at(-1 - place) ?? null];
      if (near === null || far === null) continue;
      const pair: Meeting['entrants'] = place === 0 && turn % 2 === 1 ? [far, near] : [near, far];
      meetings.push({ entrants: pair, wins: [0, 0], rounds: 0, target, winner: null });
    }
    circle.splice(1, 0, ...circle.splice(-1));
  }
  return meetings;
}

export function entrantAt({ entrants }: Contest, entrant: number): EntrantState {
  return entrants[entrant] as EntrantState;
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
  return WAYS[contest.format].nextSeated(contest);
}

export function roundsLeft(contest: Contest): number | null {
  return WAYS[contest.format].roundsLeft(contest);
}

export function tieOf(contest: Contest): Tie | null {
  return WAYS[contest.format].tie(contest);
}

export function hasBets({ format }: Terms): boolean {
  return FORMATS[format].stakes !== 'none';
}

export function seatOf(
  { name, playerId, computer, role, chips }: EntrantState,
  bet: number,
): RoundSeat {
  return { name, playerId, computer, role, cash: chips, bet };
}

/** `bets` are by seat. Where nobody bets, the smallest bet stands in. */
export function nextSetup(contest: Contest, bets: readonly number[]): Setup {
  const { game, rules, limits, format, carry } = contest;
  const seats = nextSeated(contest).map((entrant, seat) =>
    seatOf(entrantAt(contest, entrant), hasBets(contest) ? (bets[seat] ?? 0) : limits.lowest),
  );
  return { game, rules, stakes: FORMATS[format].stakes, limits, carry, seats };
}

/** The bet of the seat that comes after those that have `placed` theirs. */
export function betOf(
  engine: GameEngine,
  style: BettingStyle,
  contest: Contest,
  placed: readonly number[],
): number {
  const seats = nextSeated(contest).map((entrant) => entrantAt(contest, entrant));
  const { chips, last } = seats[placed.length] as EntrantState;
  const rival = seats
    .map(({ chips }, seat) => ({ chips, bet: placed[seat] ?? null }))
    .filter((_, seat) => seat !== placed.length)
    .reduce((best, other) => (other.chips > best.chips ? other : best));
  const roundsLeft = Math.max(contest.length - contest.played, 1);
  const { limits } = contest;
  const wanted = toStep(style.bet({ chips, last, roundsLeft, rival }), limits.lowest);
  return Math.min(Math.max(wanted, limits.lowest), engine.largestBet(chips, limits));
}

/** Takes in the round that `nextSetup` gave. */
export function scoreRound(
  engine: GameEngine,
  contest: Contest,
  results: SeatResult[],
  carry: Carry,
): void {
  contest.carry = carry;
  WAYS[contest.format].scoreRound(engine, contest, results);
}

/** Takes in a round of chips, by seat. */
export function scoreChips(
  engine: GameEngine,
  contest: Contest,
  results: readonly Pick<SeatResult, 'bet' | 'net' | 'cash'>[],
): void {
  const seated = nextSeated(contest);
  contest.played++;
  contest.first = (seated[0] as number) + 1;
  results.forEach(({ bet, net, cash }, seat) => {
    const entrant = entrantAt(contest, seated[seat] as number);
    entrant.chips = cash;
    entrant.last = { bet, net };
    const isOut = !engine.canSit(cash, contest.limits);
    if (isOut) entrant.exit = { status: 'out', after: contest.played };
  });
  if (contest.played >= contest.length && contest.playOff === 'tied') keepTheTied(contest);
}

/** The others keep their chips, and are placed behind all who play off, however that goes. */
function keepTheTied(contest: Contest): void {
  const left = stillIn(contest);
  const tied = leaders(contest).filter((entrant) => left.includes(entrant));
  if (tied.length < 2) return;
  contest.tie ??= { entrants: tied, score: scoreOf(contest, tied[0] as number) };
  for (const entrant of left.filter((each) => !tied.includes(each))) {
    entrantAt(contest, entrant).exit = { status: 'behind', after: contest.played };
  }
}

/** Sets the score of the next meeting. */
export function scoreMeeting(engine: GameEngine, contest: Contest, wins: Meeting['wins']): void {
  const meeting = nextMeeting(contest) as Meeting;
  meeting.wins = wins;
  meeting.winner = meeting.entrants[wins.indexOf(meeting.target)] ?? null;
  if (meeting.winner !== null) moveOn(engine, contest, meeting);
}

/** Their unfinished meetings go to their opponents, or are dropped if both have resigned. */
export function resign(engine: GameEngine, contest: Contest, entrants: number[]): void {
  const atTable = nextMeeting(contest);
  for (const entrant of entrants) {
    entrantAt(contest, entrant).exit = { status: 'resigned', after: contest.played };
  }
  contest.meetings = contest.meetings.flatMap((meeting) => {
    const staying = meeting.entrants.filter((entrant) => !entrants.includes(entrant));
    if (meeting.winner !== null || staying.length === 2) return meeting;
    return staying.map((winner) => ({ ...meeting, winner }));
  });
  if (atTable) moveOn(engine, contest, atTable);
}

/** A new meeting has a fresh table. After the last, any who share first place meet again. */
function moveOn(engine: GameEngine, contest: Contest, atTable: Meeting): void {
  const next = nextMeeting(contest);
  if (next !== atTable) contest.carry = engine.open(contest.rules);
  if (!next && !isAbandoned(contest)) contest.meetings.push(...roundRobin(leaders(contest), 1));
}

export function scoreOf(contest: Contest, entrant: number): number {
  return WAYS[contest.format].scoreOf(contest, entrant);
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

/** Computers do not play on by themselves, but to finish a play-off. */
function isAbandoned(contest: Contest): boolean {
  const left = stillIn(contest);
  return left.length < 2 || !(hasPerson(contest, left) || contest.tie);
}

export function isOver(contest: Contest): boolean {
  return isAbandoned(contest) || WAYS[contest.format].isDecided(contest);
}

/** Null until it is over, and if it was abandoned with first place shared. */
export function winnerOf(contest: Contest): number | null {
  const [first, second] = leaders(contest);
  return isOver(contest) && second === undefined ? (first ?? null) : null;
}
