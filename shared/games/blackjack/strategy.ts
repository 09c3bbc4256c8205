/** What the solver works out. Cards are in points, and values are gains per unit of the opening bet. */
import type { BlackjackCarry, BlackjackMove, BlackjackRules } from './types.ts';

export const CHART_KINDS = ['hard', 'soft', 'pair'] as const;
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

/** The best play is `above` at a true count of `index` or more, and `below` under it. */
export interface IndexPlay extends ChartPlace {
  index: number;
  below: BlackjackMove;
  above: BlackjackMove;
  /** It is for the hands that may not double or surrender, where the others do. */
  isFallback: boolean;
}

export interface BlackjackIndices {
  /** Changes are looked for between minus this true count and plus it. */
  range: number;
  insureFrom: number;
  /** The true count from which the next round favours the player. */
  favourableFrom: number;
  plays: IndexPlay[];
}

/** By Hi-Lo, over every card seen since the shuffle. */
export interface Count {
  running: number;
  /** The running count for each deck left, not rounded. */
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

/** Each part takes its own time, so a screen asks for each by itself. */
export type BlackjackTopic =
  | ({ part: 'count'; rules: BlackjackRules } & CardsLeft)
  | ({ part: 'shoe'; rules: BlackjackRules } & CardsLeft)
  | { part: 'chart'; rules: BlackjackRules }
  | { part: 'indices'; rules: BlackjackRules };

export type BlackjackStrategy =
  | ({ part: 'count' } & Count)
  | ({ part: 'shoe' } & ShoeReport)
  | ({ part: 'chart' } & BlackjackChart)
  | ({ part: 'indices' } & BlackjackIndices);
