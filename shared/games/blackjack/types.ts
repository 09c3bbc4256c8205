import type { CardFace, Rank } from '#shared/cards.ts';
import type { Range } from '#shared/numbers.ts';
import type { HandResult, Holder, SeatResult, SettledEvent } from '#shared/round.ts';
import type { BlackjackRules } from './rules.ts';
import type { TwistPaid } from './twists.ts';

export type { BlackjackRules };

export const BLACKJACK_COMPUTERS = ['dealer', 'chart', 'counter', 'perfect'] as const;
export type BlackjackComputer = (typeof BLACKJACK_COMPUTERS)[number];

/** Lists of legal answers keep these orders. */
export const BLACKJACK_MOVES = ['stand', 'hit', 'double', 'split', 'surrender'] as const;
export const INSURANCE_ANSWERS = ['decline', 'insure'] as const;
export type BlackjackMove = (typeof BLACKJACK_MOVES)[number];
export type InsuranceAnswer = (typeof INSURANCE_ANSWERS)[number];
export type BlackjackAnswer = BlackjackMove | InsuranceAnswer;

export const BLACKJACK_STEPS = ['insurance', 'play'] as const;
export type BlackjackStep = (typeof BLACKJACK_STEPS)[number];

export interface BlackjackCarry {
  /** How many of each of the 52 cards are in the shoe: 2 to ace, suit by suit. */
  left: readonly number[];
}

export interface Total {
  total: number;
  /** An ace is counting 11. */
  soft: boolean;
}

/** Where a round must win so much or be worth nothing. Both sums are in opening bets. */
export interface BlackjackGoal {
  /** What the seat's hands must win between them. */
  need: number;
  /** What is left to double or split with. */
  spare: number;
  /** The other hand of a split. With one card, it has yet to be played. */
  other?: { cards: readonly number[]; isDoubled: boolean };
}

/** Every card is given in points, and an ace as 11. */
export interface BlackjackPosition extends Total {
  game: 'blackjack';
  rules: BlackjackRules;
  step: BlackjackStep;
  /** In the order dealt, so that a split hand begins with its card of the pair. */
  hand: readonly number[];
  /** The dealer's face-up card. */
  up: number;
  /** The dealer's other card, only under the twist that shows it. It is then not one of `left`. */
  shown?: number;
  /** Ten counts, for 2 to ace, of the cards not seen since the shuffle. The hidden card is one. */
  left: readonly number[];
  /** How many hands the seat has now: more than one means that this hand was split. */
  hands: number;
  /** The shoe ran out in this round, so the hidden card came from the one before, not from `left`. */
  refilled: boolean;
  goal?: BlackjackGoal;
  /** What the rules and the bankroll allow. */
  legal: readonly BlackjackAnswer[];
}

export interface BlackjackLayout {
  rules: BlackjackRules;
  /** 'play' unless given. */
  step?: BlackjackStep;
  hand: Rank[];
  up: Rank;
  /** The other cards dealt since the shuffle, with the other card of a split pair. */
  seen: Rank[];
  afterSplit: boolean;
}

/** Of a hand's face-up cards. */
export interface HandTotal extends Total {
  over: boolean;
  blackjack: boolean;
  /** It has as many cards as win by the Charlie rule. */
  charlie?: true;
}

/** `outcome` follows the sign of `net`, insurance included, and `total` is the first hand's. */
export interface BlackjackResult extends SeatResult {
  hands: HandResult[];
}

interface EvenMoney {
  /** The insurance in question is on a blackjack, and makes it win just the bet. */
  evenMoney?: true;
}

export interface HandPayout {
  ending: 'stood' | 'bust' | 'blackjack' | 'surrendered' | 'charlie';
  net: number;
  /** The twists that changed `net`, in the order in which they did. Absent if none did. */
  paid?: TwistPaid[];
}

export interface BlackjackSettlement extends SettledEvent {
  results: BlackjackResult[];
  dealer: HandTotal;
  /** By seat. `insurance` is what that bet won or lost, and 0 if there was none. */
  payouts: ({ hands: HandPayout[]; insurance: number } & EvenMoney)[];
}

/** What the rules allow a hand, but its bankroll would need `more` for. */
export interface Shortfall {
  seat: number;
  hand: number;
  answers: BlackjackAnswer[];
  more: number;
}

/** `hand` counts a seat's hands from 0, as they lie at that moment. The dealer's is 0. */
export type BlackjackEvent =
  | ({ type: 'uncovered' } & Shortfall)
  /** A full shoe comes in: before the first card, or in mid-round if the last one ran out. */
  | { type: 'shuffle'; ranOut: boolean }
  /** The cut card comes out, so this round is the shoe's last. */
  | { type: 'cut' }
  | ({ type: 'card'; seat: Holder; hand: number; card: CardFace | null } & HandTotal)
  /** `hand` is null while insurance is offered. */
  | { type: 'turn'; seat: Holder; hand: number | null }
  /** `stake` is what the answer adds to the table: nothing, unless it doubles, splits or insures. */
  | ({
      type: 'answer';
      seat: number;
      hand: number;
      answer: BlackjackAnswer;
      stake: number;
    } & EvenMoney)
  /** The second card moves to a new hand, next in line. The total is each one's. */
  | ({ type: 'split'; seat: number; hand: number } & Total)
  | { type: 'peek'; blackjack: boolean }
  | ({ type: 'reveal'; card: CardFace } & HandTotal)
  | BlackjackSettlement;

export interface BlackjackFigures {
  target: number;
  dealerStandsOn: number;
  /** As a share of the bet. */
  insuranceCosts: number;
  /** To 1. */
  insurancePays: number;
  /** The shoe is shuffled when it has fewer cards than this for each seat and the dealer. */
  reserve: number;
}

export interface BlackjackTypes {
  rules: BlackjackRules;
  carry: BlackjackCarry;
  role: null;
  computer: BlackjackComputer;
  position: BlackjackPosition;
  answer: BlackjackAnswer;
  event: BlackjackEvent;
  settlement: BlackjackSettlement;
  figures: BlackjackFigures;
  layout: BlackjackLayout;
  topic: BlackjackTopic;
  strategy: BlackjackStrategy;
}

declare module '#shared/game.ts' {
  interface GameTypes {
    blackjack: BlackjackTypes;
  }
}

/** Under the Charlie rule, the hands that are one card short of it have rows of their own. */
export const CHART_KINDS = ['hard', 'soft', 'pair', 'charlie'] as const;
/** The first of those rows, which stands for every hand that no card can bust. */
export const CANNOT_BUST = 11;
export type ChartKind = (typeof CHART_KINDS)[number];

/** A row and a column of the chart. */
export interface ChartPlace {
  kind: ChartKind;
  /** For a pair, the points of one of its cards. */
  total: number;
  up: number;
}

export interface ChartCell extends ChartPlace {
  move: BlackjackMove;
  /** What to do where `move` is not allowed. Null for hit and stand, which always are. */
  fallback: BlackjackMove | null;
  /** Every move that the rules allow here, the best first, for a player who keeps to the chart. */
  values: { move: BlackjackMove; value: number }[];
}

export interface BlackjackChart {
  /** Hard 5 to 20, soft 13 to 20, and pairs of twos to aces, each against 2 to ace. */
  cells: ChartCell[];
  /** The chance that the dealer busts, given no blackjack where there is a peek. */
  dealerBusts: { up: number; chance: number }[];
  /** A lone seat's exact return on the first round of a shoe. */
  returns: { perfect: number; chart: number; dealer: number };
}

/** The best play is `above` at a whole count of `index` or more, and `below` under it. */
export interface IndexPlay extends ChartPlace {
  index: number;
  below: BlackjackMove;
  above: BlackjackMove;
  /** It is for the hands that may not double or surrender, where the others do. */
  isFallback: boolean;
  /** It leaves the chart from its index up, and not below it. */
  isUpward: boolean;
  /** What knowing it adds to a round, in smallest bets, for someone who bets as the counter does. */
  worth: number;
}

export interface InsurancePlay extends Pick<IndexPlay, 'index' | 'worth'> {
  kind: 'insurance';
}

/** Its counts are true counts if the system is balanced, and running counts if not. */
export interface BlackjackIndices {
  /** The counts between which changes are looked for. */
  range: Range;
  /** Infinity if the count never shows insurance to pay. */
  insureFrom: number;
  insuranceWorth: number;
  /** The count from which the next round favours the player, or Infinity. */
  favourableFrom: number;
  /** The most valuable first. */
  plays: IndexPlay[];
}

/** How closely a system's tags follow what each card's removal does, from −1 to 1. */
export interface Correlations {
  bettingCorrelation: number;
  insuranceCorrelation: number;
}

/** Over every card seen since the shuffle. */
export interface Count {
  running: number;
  /** The running count for each deck left, not rounded, and less any climb of an unbalanced one. */
  trueCount: number;
  decksLeft: number;
}

/** The next round, before the deal. */
export interface ShoeReport extends Count {
  /** With perfect play and no insurance. The house edge is minus this. */
  value: number;
  /** The shoe could run dry within the round, so `value` is not exact. */
  isEstimate: boolean;
}

/** What the coach can say of a position, besides each answer's value. */
export interface Outlook extends Count {
  /** The chance that the next card busts the hand. */
  bust: number;
  /** The chance that the dealer busts if the hand stands. */
  dealerBust: number;
  /** The shoe could run dry within the hand, so these figures and the values are not exact. */
  isEstimate: boolean;
}

/** A position's ten counts, for 2 to ace, or a table's shoe. With neither, the shoe is full. */
export interface CardsLeft {
  left?: readonly number[];
  carry?: BlackjackCarry;
}

/** By Hi-Lo, unless there is a `system`, which is a `Counting`'s. */
interface Counted {
  rules: BlackjackRules;
  system?: string;
}

/** Each part takes its own time, so a screen asks for each by itself. */
export type BlackjackTopic =
  | ({ part: 'count' } & Counted & CardsLeft)
  | ({ part: 'shoe' } & Counted & CardsLeft)
  | { part: 'chart'; rules: BlackjackRules }
  | ({ part: 'indices' } & Counted)
  | ({ part: 'correlations' } & Counted);

export type BlackjackStrategy =
  | ({ part: 'count' } & Count)
  | ({ part: 'shoe' } & ShoeReport)
  | ({ part: 'chart' } & BlackjackChart)
  | ({ part: 'indices' } & BlackjackIndices)
  | ({ part: 'correlations' } & Correlations);
