/** A position is all that a player may know when asked to decide, and all that a solver is given. */
import type { Age, DuelStep, Mode, TieRule } from './games.ts';
import type { Thousandths } from './numbers.ts';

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

export type Position = GoldDukePosition | DuelPosition;

/** How many cards are wanted when one is offered: 1 takes it and 0 declines. */
export type CardAnswer = 0 | 1;

/** How many cards of each kind begin a turn of the duel. */
export interface Opening {
  dependent: number;
  attack: number;
}

export type Answer = CardAnswer | Opening;

export function sameAnswer(first: Answer, second: Answer): boolean {
  if (typeof first === 'number' || typeof second === 'number') return first === second;
  return first.dependent === second.dependent && first.attack === second.attack;
}
