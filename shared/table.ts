/** Who sits where, under which house rules, and how the table stands between rounds. */
import type { Answer, Carry, Computer, Game, Role, Rules } from './game.ts';
import type { Range } from './numbers.ts';
import type { RoundSeat, RoundView, Stakes } from './round.ts';
import type { Message } from './words/message.ts';

export type Seat<G extends Game = Game> =
  { playerId: string; role: Role<G> } | { computer: Computer<G>; name: string; role: Role<G> };

export interface Seating<G extends Game = Game> {
  game: G;
  rules: Rules<G>;
  seats: Seat<G>[];
}

/**
 * A seat as it is now: while a round is being shown, its own setup has the cash from before it.
 * `bet` is the last one, lowered to `maxBet` if the bankroll no longer covers it.
 */
export interface SeatView<G extends Game = Game> extends RoundSeat<G> {
  maxBet: number;
  canRebuy: boolean;
  /** No round can be dealt until this person rebuys. */
  mustRebuy: boolean;
  /** Set where this person cannot cover the smallest bet, and no rebuy would. */
  whyNotBet: Message | null;
}

export interface Bettor {
  /** Both are null for a bet that the seats share. */
  seat: number | null;
  name: string | null;
  last: number;
  most: number;
}

export interface TableView<G extends Game = Game> {
  game: G;
  seating: Seating<G>;
  stakes: Stakes;
  /** Of a bet. */
  limits: Range;
  seats: SeatView<G>[];
  /** The bets that `deal` takes, in order. */
  bettors: Bettor[];
  /** A bet of 0 sits the round out. */
  maySitOut: boolean;
  /** Bets are placed one by one, and are then final. */
  betsInTurn: boolean;
  /** Another person bets after these, so placing them does not yet deal. */
  hasLaterBettor: boolean;
  /** By player: their last answer of several presses, from which their next one begins. */
  drafts: Record<string, Answer<G>>;
  /** As the last settled round left it. */
  carry: Carry<G>;
  /** The next round begins with a shuffle, in a game whose cards last from round to round. */
  shuffleDue: boolean;
  /** The seat that has won the match. A rematch is a new table with the same seating. */
  winner: number | null;
  /** The seat that gave the match up, by a rebuy in the middle of it. */
  conceded: number | null;
  /** The open round, or else the last one played at this table. */
  round: RoundView<G> | null;
}
