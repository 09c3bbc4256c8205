import type { CardAnswer } from '#shared/cards.ts';
import type { Range } from '#shared/numbers.ts';
import type { SettledEvent } from '#shared/round.ts';
import type { Thousandths } from './points.ts';
import { DUEL_RULES, type DuelRules } from './rules.ts';

/** The chart's column for the leader, who has no total to beat. */
export const LEADING = 0;

export type { DuelRules };
export type Mode = DuelRules['mode'];
export type LeadRule = DuelRules['lead'];
export const MODES = DUEL_RULES.domains.mode.values;

export const AGES = ['youth', 'adult'] as const;
export type Age = (typeof AGES)[number];

export const DUEL_COMPUTERS = ['casual', 'perfect'] as const;
export type DuelComputer = (typeof DUEL_COMPUTERS)[number];

export const DUEL_STEPS = ['opening', 'dependent', 'attack'] as const;
export type DuelStep = (typeof DUEL_STEPS)[number];

export type DuelCardKind = 'dependent' | 'attack';
export type DuelSeatIndex = 0 | 1;
export type Pair<Item> = [Item, Item];

export interface MatchScore {
  /** Of the next round. */
  leader: DuelSeatIndex;
  wins: Pair<number>;
  draws: number;
  winner: DuelSeatIndex | null;
}

export interface DuelPosition {
  game: 'twenty-one';
  step: DuelStep;
  mode: Mode;
  me: Age;
  opponent: Age;
  /** Zero at the opening. */
  total: Thousandths;
  /** The leader's final total, or null for the leader. */
  against: Thousandths | null;
}

/** How many cards of each kind begin a turn. */
export interface Opening {
  dependent: number;
  attack: number;
}

export type DuelAnswer = CardAnswer | Opening;

export interface DuelSums {
  attack: Thousandths;
  dependent: Thousandths;
  total: Thousandths;
  /** Above the target, which disqualifies only at the end of the turn. */
  over: boolean;
}

export interface DuelSettlement extends SettledEvent {
  target: Thousandths;
  /** The seats that ended above the target. */
  over: number[];
}

export type DuelEvent =
  | { type: 'turn'; seat: DuelSeatIndex }
  | { type: 'answer'; seat: DuelSeatIndex; step: DuelStep; answer: DuelAnswer }
  | { type: 'card'; seat: DuelSeatIndex; kind: DuelCardKind; value: Thousandths; sums: DuelSums }
  | { type: 'turn-end'; seat: DuelSeatIndex; sums: DuelSums }
  | DuelSettlement;

/** The target and the ranges are in thousandths. */
export interface DuelFigures {
  target: Thousandths;
  /** The most cards of each kind that an opening may ask for. */
  mostCards: number;
  dependent: Range;
  attack: Record<Age, Range>;
}

export interface DuelPairing {
  mode: Mode;
  leader: Age;
  follower: Age;
}

export interface DuelStrategy extends DuelPairing {
  /** To the leader. */
  value: number;
  opening: Opening;
  /** The follower's best opening against a leader's total, from each `from` up to the next. */
  replies: { from: Thousandths; opening: Opening }[];
}

export interface DuelTypes {
  rules: DuelRules;
  carry: MatchScore;
  role: Age;
  computer: DuelComputer;
  position: DuelPosition;
  answer: DuelAnswer;
  event: DuelEvent;
  settlement: DuelSettlement;
  figures: DuelFigures;
  layout: DuelPosition;
  topic: DuelPairing;
  strategy: DuelStrategy;
}

declare module '#shared/game.ts' {
  interface GameTypes {
    'twenty-one': DuelTypes;
  }
}
