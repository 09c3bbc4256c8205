/** The rules about money that both games share. */
import type { Outcome } from '#shared/games.ts';
import { formatDollars } from '#shared/numbers.ts';
import { Refusal } from '#shared/refusal.ts';

export const STARTING_BANKROLL = 1000;
export const MIN_BET = 10;
export const MAX_BET = 300;

export function canRebuy(bankroll: number): boolean {
  return bankroll < MIN_BET;
}

export function checkBet(bet: number): void {
  if (!Number.isInteger(bet)) throw new Refusal('A bet is a whole number of dollars.');
  if (bet < MIN_BET) throw new Refusal(`The smallest bet is ${formatDollars(MIN_BET)}.`);
  if (bet > MAX_BET) throw new Refusal(`The largest bet is ${formatDollars(MAX_BET)}.`);
}

/** A win pays even money. */
export function netOf(outcome: Outcome, bet: number): number {
  return outcome === 'win' ? bet : outcome === 'lose' ? -bet : 0;
}
