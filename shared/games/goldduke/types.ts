import type { CardAnswer, CardFace, Rank } from '#shared/cards.ts';
import type { Holder, SettledEvent } from '#shared/round.ts';
import { GOLDDUKE_RULES, type GoldDukeRules } from './rules.ts';

export type { GoldDukeRules };
export type TieRule = GoldDukeRules['ties'];
export const TIE_RULES = GOLDDUKE_RULES.domains.ties.values;

export const GOLDDUKE_COMPUTERS = ['dealer', 'chart', 'perfect'] as const;
export type GoldDukeComputer = (typeof GOLDDUKE_COMPUTERS)[number];

/** Every card is given in points. */
export interface GoldDukePosition {
  game: 'goldduke';
  ties: TieRule;
  total: number;
  hand: readonly number[];
  /** The dealer's face-up card. */
  up: number;
  /** The other seats' cards. */
  seen: readonly number[];
}

export interface GoldDukeLayout {
  ties: TieRule;
  hand: Rank[];
  up: Rank;
  seen: Rank[];
}

export interface GoldDukeSettlement extends SettledEvent {
  target: number;
  dealer: number;
  /** Those who ended above the target. */
  over: Holder[];
}

/** A `total` counts the holder's face-up cards, the event's own included. */
export type GoldDukeEvent =
  | { type: 'card'; seat: Holder; card: CardFace | null; total: number; over: boolean }
  | { type: 'turn'; seat: Holder }
  | { type: 'answer'; seat: number; answer: CardAnswer }
  | { type: 'reveal'; card: CardFace; total: number }
  | GoldDukeSettlement;

export interface GoldDukeStrategy {
  ties: TieRule;
  /** A single seat's return, for each way of playing. */
  returns: Record<GoldDukeComputer, number>;
  /** For each of the dealer's cards, in points, the highest total that the best chart draws on. */
  chart: { up: number; drawsTo: number }[];
}

export interface GoldDukeTypes {
  rules: GoldDukeRules;
  carry: null;
  role: null;
  computer: GoldDukeComputer;
  position: GoldDukePosition;
  answer: CardAnswer;
  event: GoldDukeEvent;
  settlement: GoldDukeSettlement;
  figures: { target: number; ace: number; dealerDrawsTo: number };
  layout: GoldDukeLayout;
  topic: GoldDukeRules;
  strategy: GoldDukeStrategy;
}

declare module '#shared/game.ts' {
  interface GameTypes {
    goldduke: GoldDukeTypes;
  }
}
