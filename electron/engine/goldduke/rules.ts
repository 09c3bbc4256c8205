import { RANKS, type Rank } from '#shared/cards.ts';
import type { Outcome, TieRule } from '#shared/games.ts';
import { MAX_BET, MIN_BET } from '../money.ts';

export const TARGET = 24;
export const DEALER_DRAWS_TO = 19;
export const ACE_POINTS = 11;
export const MAX_SEATS = 7;

const COURT_POINTS = 10;

export function pointsOf(rank: Rank): number {
  if (rank === 'A') return ACE_POINTS;
  return RANKS.indexOf(rank) > RANKS.indexOf('10') ? COURT_POINTS : Number(rank);
}

export function isOver(total: number): boolean {
  return total > TARGET;
}

export function isOfferedCard(total: number): boolean {
  return total < TARGET;
}

export function dealerDraws(total: number): boolean {
  return total <= DEALER_DRAWS_TO;
}

export function outcomeOf(player: number, dealer: number, ties: TieRule): Outcome {
  if (isOver(player)) return 'lose';
  if (isOver(dealer) || player > dealer) return 'win';
  return player === dealer ? ties : 'lose';
}

export function canSit(cash: number): boolean {
  return cash >= MIN_BET;
}

export function largestBet(cash: number): number {
  return Math.min(cash, MAX_BET);
}
