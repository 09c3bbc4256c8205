/** A player's past, as the history sees it. Sums of money are in dollars. */
import type { BetGrade, Grade, Hint, RaceBet } from './advice.ts';
import type { Breakdown } from './breakdown.ts';
import type { Answer, Game, Position } from './game.ts';
import type { Outcome, RoundView } from './round.ts';
import type { Message } from './words/message.ts';

interface Turning {
  /** How many of the round's events have happened by then. */
  shown: number;
  /** What it did to the round's worth for the player, and that worth afterwards. */
  change: number;
  worth: number;
}

/** The cards of the events from `from` up to `shown`. */
export interface CardsMoment extends Turning {
  type: 'cards';
  from: number;
}

export interface DecisionMoment extends Turning {
  type: 'decision';
  seat: number;
  /** How many of the round's answers came before it. */
  answersBefore: number;
  position: Position;
  answer: Answer;
  /** The standard's move, or the answer itself if no move is better. */
  best: Answer;
  grade: Grade;
  /**
   * What it gave up against the standard, and the rest of `change` is short of perfect play. In a
   * tournament for chips, it is the chance of first place that it gave up.
   */
  cost: number;
  /** In such a tournament: it was neither marked down nor right. */
  isUnclear?: true;
}

/** Something that changed what a round was worth, or could have. */
export type Moment = CardsMoment | DecisionMoment;

export interface SeatReview {
  breakdown: Breakdown;
  moments: Moment[];
}

interface Line {
  /** Of the history, by which a round is asked for. */
  line: number;
  time: string;
  net: number;
  /** Afterwards. */
  bankroll: number;
}

export interface RoundRow extends Line {
  type: 'round';
  round: number;
  game: Game;
  /** The id of its tournament or night, in which case its sums are chips and not dollars. */
  tournament: number | null;
  /** The name of its event on the ladder, or of its night. */
  event?: Message;
  bet: number;
  outcome: Outcome;
  /** "22 beats 21", or null if the round does not verify. */
  reason: Message | null;
  /** The seat's, and last the one against it. A card is a `cardCode`, or a number in the game's units. */
  hands: string[];
  /** Of the player's own decisions. */
  worst: Grade | null;
  cost: number;
  /** Only where they had a ramp. A round that they sat out has a row only then. */
  betGrade?: BetGrade;
  /** In a tournament for chips, whose grades and costs go by the chance of first place. */
  raceBet?: RaceBet;
}

export interface MoneyRow extends Line {
  type: 'rebuy' | 'restart' | 'entry' | 'refund' | 'prize';
  /** The name of the ladder's event, for an entry or a prize. */
  event?: Message;
  /** The sitting that an entry or a prize belongs to. */
  sitting?: { game: Game; tournament: number };
}

export type HistoryRow = RoundRow | MoneyRow;

export interface RoundReview {
  row: RoundRow;
  seat: number;
  /** Which round of its tournament it is or, head to head, of its match. Null if unknown. */
  ordinal: number | null;
  /** As recorded. */
  seed: string;
  seedHash: string;
  /** Under its players' present names. Null if its record cannot be played at all. */
  round: RoundView | null;
  /** Null if it does not verify. A decision comes with the coach's sentence about it. */
  review: { breakdown: Breakdown; moments: (Moment & { comment?: Message })[] } | null;
  /** The coach's sentence about the row's `raceBet`. */
  betComment?: Message;
}

export interface Verification {
  /** How many were replayed and found true. */
  rounds: number;
  /** Sentences, in order: each gap, and each disagreement. */
  problems: Message[];
}

export interface Exported {
  file: string;
  /** Sentences about the damage that the export stepped over. */
  warnings: Message[];
}

export interface Consultation {
  position: Position;
  hint: Hint;
}
