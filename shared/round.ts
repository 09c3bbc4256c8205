/** A round as its players may see it: how it began, what has happened, and what is asked next. */
import type { CardFace } from './cards.ts';
import type {
  Age,
  Computer,
  DuelCardKind,
  DuelSeatIndex,
  DuelStep,
  Mode,
  Outcome,
  Pair,
  TieRule,
} from './games.ts';
import type { Thousandths } from './numbers.ts';
import type { Answer, CardAnswer, Position } from './position.ts';

export interface RoundSeat {
  name: string;
  /** Null for a computer. */
  playerId: string | null;
  /** Null for a person. */
  computer: Computer | null;
  /** Before the round. */
  cash: number;
}

export interface GoldDukeSetup {
  game: 'goldduke';
  ties: TieRule;
  seats: (RoundSeat & { bet: number })[];
}

export interface DuelSetup {
  game: 'twenty-one';
  mode: Mode;
  leader: DuelSeatIndex;
  bet: number;
  seats: Pair<RoundSeat & { age: Age }>;
}

export type RoundSetup = GoldDukeSetup | DuelSetup;

export interface SeatResult {
  bet: number;
  /** Points in GoldDuke, thousandths in the duel. */
  total: number;
  outcome: Outcome;
  net: number;
  /** After the round. */
  cash: number;
}

/** The last event of a round. */
export interface SettledEvent {
  type: 'settled';
  /** In seat order. A reason reads "22 beats 21" or "Both 22". */
  results: (SeatResult & { reason: string })[];
}

/** A seat's turn begins. */
export interface TurnEvent<Seat> {
  type: 'turn';
  seat: Seat;
}

export type Holder = number | 'dealer';

/** A `total` counts the holder's face-up cards, the event's own included. */
export type GoldDukeEvent =
  | { type: 'card'; seat: Holder; card: CardFace | null; total: number; over: boolean }
  | TurnEvent<Holder>
  | { type: 'answer'; seat: number; answer: CardAnswer }
  | { type: 'reveal'; card: CardFace; total: number }
  | SettledEvent;

export interface DuelSums {
  attack: Thousandths;
  dependent: Thousandths;
  total: Thousandths;
  /** Above the target, which disqualifies only at the end of the turn. */
  over: boolean;
}

export type DuelEvent =
  | TurnEvent<DuelSeatIndex>
  | { type: 'answer'; seat: DuelSeatIndex; step: DuelStep; answer: Answer }
  | { type: 'card'; seat: DuelSeatIndex; kind: DuelCardKind; value: Thousandths; sums: DuelSums }
  | { type: 'turn-end'; seat: DuelSeatIndex; sums: DuelSums }
  | SettledEvent;

/** What a seat is asked, and the answers that it may give. */
export interface Question {
  seat: number;
  position: Position;
  /** `card` is answered with 1 or 0, and `opening` with two counts from 0 to `most`. */
  offer: { type: 'card' } | { type: 'opening'; most: number };
}

interface Progress<Setup extends RoundSetup, Event> {
  game: Setup['game'];
  setup: Setup;
  /** Only ever grows, so a front end shows those that it has not shown yet. */
  events: Event[];
  /** Null once the round is settled. */
  question: Question | null;
}

export type GoldDukeProgress = Progress<GoldDukeSetup, GoldDukeEvent>;
export type DuelProgress = Progress<DuelSetup, DuelEvent>;
export type RoundProgress = GoldDukeProgress | DuelProgress;

interface Provenance {
  /** The round's place among all of the profile's rounds, from 1. */
  number: number;
  /** The SHA-256 of the seed, which was shown before the bet. It is unique to the round. */
  seedHash: string;
  /** Null until the round is settled. */
  seed: string | null;
}

export type GoldDukeRound = GoldDukeProgress & Provenance;
export type DuelRound = DuelProgress & Provenance;
export type RoundView = GoldDukeRound | DuelRound;

/** Null until the round is settled. */
export function resultsOf({ events }: RoundProgress): SettledEvent['results'] | null {
  const last = events.at(-1);
  return last?.type === 'settled' ? last.results : null;
}
