/** Who sits where, under which house rules, and how the table stands between rounds. */
import type {
  Age,
  Computer,
  DuelComputer,
  DuelSeatIndex,
  GoldDukeComputer,
  LeadRule,
  Mode,
  Pair,
  TieRule,
} from './games.ts';
import type { DuelRound, GoldDukeRound, RoundSeat } from './round.ts';

export type Occupant<Kind extends Computer = Computer> =
  { playerId: string } | { computer: Kind; name: string };

export interface GoldDukeSeating {
  game: 'goldduke';
  ties: TieRule;
  seats: Occupant<GoldDukeComputer>[];
}

export interface DuelSeating {
  game: 'twenty-one';
  mode: Mode;
  lead: LeadRule;
  seats: Pair<Occupant<DuelComputer> & { age: Age }>;
}

export type Seating = GoldDukeSeating | DuelSeating;

/** A seat as it is now. While a round is being shown, its own setup has the cash from before it. */
export interface SeatView extends RoundSeat {
  canRebuy: boolean;
  /** No round can be dealt until this person rebuys. */
  mustRebuy: boolean;
}

export interface GoldDukeTable {
  game: 'goldduke';
  seating: GoldDukeSeating;
  /** `bet` is the last one, lowered to `maxBet` if the bankroll no longer covers it. */
  seats: (SeatView & { bet: number; maxBet: number })[];
  /** The open round, or else the last one played at this table. */
  round: GoldDukeRound | null;
}

export interface DuelTable {
  game: 'twenty-one';
  seating: DuelSeating;
  seats: Pair<SeatView & { age: Age }>;
  /** The last bet. */
  bet: number;
  /** Of the open round, or else of the next. */
  leader: DuelSeatIndex;
  score: { wins: Pair<number>; draws: number };
  /** Set once the match is over. A rematch is a new table with the same seating. */
  winner: DuelSeatIndex | null;
  round: DuelRound | null;
}

export type TableView = GoldDukeTable | DuelTable;
