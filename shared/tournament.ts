/** A tournament is a rule about a run of rounds: who sits, whose chips are used, and when it ends. */
import type { Computer, Game, Role } from './game.ts';
import type { RivalView, Unlock } from './ladder.ts';
import type { Range } from './numbers.ts';
import type { Format, Stakes } from './round.ts';
import type { Seat, Seating } from './table.ts';
import type { Message } from './words/message.ts';

export const STARTING_CHIPS = 1000;
export const ENTRANTS: Range = { lowest: 2, highest: 7 };

/**
 * - `chips`: all sit at one table, and the most chips wins after so many rounds.
 * - `meetings`: everyone meets everyone, with no bets, and so many rounds won take a meeting.
 */
export const FORMATS = {
  chips: { stakes: 'chips', lengths: [5, 10, 20], company: 3 },
  meetings: { stakes: 'none', lengths: [3, 5], company: 1 },
} as const satisfies Record<Format, FormatTerms>;

interface FormatTerms {
  stakes: Stakes;
  lengths: readonly number[];
  /** How many computers a lone person is offered. */
  company: number;
}

/** A computer that plays to win is the Duke. */
export type PlannedSeat = Seat & { playsToWin?: true };

/** Its seats are all the entrants, even in a game that seats two at a time. */
export interface TournamentPlan extends Seating {
  seats: PlannedSeat[];
  length: number;
}

export interface Standing {
  /** Its place in the list of entrants, which never changes. */
  entrant: number;
  name: string;
  playerId: string | null;
  computer: Computer | null;
  role: Role;
  /** On the ladder. */
  rival: RivalView | null;
  /** From 1. Equals share a place. */
  place: number;
  /** Chips or, head to head, meetings won. */
  score: number;
  status: 'in' | Exit;
}

/** Out of chips, gone by choice, or left behind by those who play off for first place. */
export const EXITS = ['out', 'resigned', 'behind'] as const;
export type Exit = (typeof EXITS)[number];

/**
 * Of first place, by the most that the rules can pay. It is `safe` for a person who cannot be caught
 * so long as they bet the least.
 */
export type Fate = 'certain' | 'safe' | 'gone';

/** Who shared first place when the tournament had run its length, and on what score. */
export interface Tie {
  entrants: number[];
  score: number;
}

export interface Meeting {
  entrants: [number, number];
  wins: [number, number];
  /** Played on the felt, draws included. */
  rounds: number;
  /** The wins that take it: one, in a play-off. */
  target: number;
  /** An entrant. */
  winner: number | null;
}

/**
 * As at any table, a settled round stays on the felt until the next is dealt.
 *
 * - `betting`: `deal` is due from `bettor`. The last bet deals.
 * - `ready`: no bet is due, and `deal` takes none. So it is head to head, and when the last bettor
 *   has resigned.
 * - `playing`: a round is open, and takes `answer` as at any table.
 * - `over`: the standings are final.
 */
export type TournamentPhase = 'betting' | 'ready' | 'playing' | 'over';

/** While there is one, the room's `table` is the tournament's. */
export interface TournamentView {
  id: number;
  game: Game;
  format: Format;
  /** `startTournament` with this is a rematch. On the ladder, `enterEvent` is. */
  plan: TournamentPlan;
  event: { id: string; name: Message; entry: number; prize: number; isFinal: boolean } | null;
  phase: TournamentPhase;
  /** Best first. */
  standings: Standing[];
  /** The entrant in each of the table's seats, which are those of the round on the felt. */
  seated: number[];
  /** The entrants of the round that is open or next, as they bet and play. */
  order: number[];
  /** The seat whose bet is due. It shows its last bet, and those that bet after it show 0. */
  bettor: number | null;
  /** The round that is open or next, or else the last, from 1. Head to head, within its meeting. */
  round: number;
  /** Not yet settled, of the planned ones. Null head to head. */
  roundsLeft: number | null;
  /** Head to head, in order of play. Those between computers are played off the felt. */
  meetings: Meeting[];
  /** The one at the table. */
  meeting: number | null;
  /** It has run its length, and a tie for first is being played off. */
  isPlayOff: boolean;
  /** From when its play-off is due, to the end. */
  tie: Tie | null;
  /** By entrant, where first place is beyond doubt. */
  fates: (Fate | null)[];
  /** It is so for every person, and `playOut` is offered. */
  mayPlayOut: boolean;
  /** By `order`, and only in a round that may be the last: of the tournament, or of a match. */
  needs: Message[] | null;
  /** The ladder has none. */
  hints: boolean;
  /** The entrant alone in first place, once it is over. */
  winner: number | null;
  /** What a win on the ladder has just unlocked, the first time. */
  unlocked: Unlock | null;
}

/** Whether the table shows the chances of first place, and its hints go by them. */
export function isAdvised({ format, hints }: TournamentView): boolean {
  return hints && format === 'chips';
}

export interface Performance {
  entrant: number;
  /** For chips, these are a person's graded bets and moves, and a computer has none. */
  decisions: number;
  best: number;
  /** What the cards gave: in chips or, head to head, in rounds. */
  luck: number;
}

/** Each entrant's chance of winning after so many rounds. */
export interface Stage {
  round: number;
  chances: number[];
  /** The round that led to it. Null at the start, and for an end that came off the felt. */
  hand: Pick<TurningHand, 'line' | 'playerId'> | null;
}

/** What one round did to an entrant's chance of winning. */
export interface Swing {
  entrant: number;
  before: number;
  after: number;
  /** What did most of it, and whose bet or move that was. It is `mixed` if the cards had much help. */
  cause: 'bet' | 'move' | 'card' | 'mixed';
  by: number;
}

/**
 * For chips, the round with the largest `swing`. Head to head, where the winner took the lead for good,
 * if `isDecisive`, and otherwise the last round.
 */
export interface TurningHand {
  /** `reviewRound` takes these two. */
  line: number;
  playerId: string;
  /** From 1. Head to head, within the meeting `between` two entrants. */
  round: number;
  between: Meeting['entrants'] | null;
  isDecisive: boolean;
  swing?: Swing;
}

/** What the final standings say besides the places. It covers the rounds that had a person in them. */
export interface TournamentReport {
  performances: Performance[];
  /** All who have the highest share of best moves: of the people, if there were several. None resigned. */
  bestPlay: number[];
  /** All who had the most luck, in whole chips or rounds, if anyone had any. */
  luckiest: number[];
  turningHand: TurningHand | null;
  /** From the start to the end. There are none head to head. */
  stages: Stage[];
}
