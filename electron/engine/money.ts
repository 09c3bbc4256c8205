/** The rules about money that the games share. */
import { formatDollars } from '#shared/numbers.ts';
import { Refusal } from '#shared/refusal.ts';
import type { Outcome } from '#shared/round.ts';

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

/** The largest multiple of `step` that is no more than `amount`. */
export function toStep(amount: number, step: number): number {
  return Math.floor(amount / step) * step;
}

/** Against the dealer, nobody bets more than they have. */
export function largestCoveredBet(cash: number): number {
  return Math.min(cash, MAX_BET);
}

export function checkCoveredBet(bet: number, bettor: { name: string; cash: number }): void {
  checkBet(bet);
  if (bet > bettor.cash) {
    const cash = formatDollars(bettor.cash);
    throw new Refusal(
      `${bettor.name} cannot bet ${formatDollars(bet)} with a bankroll of ${cash}.`,
    );
  }
}

/** A win pays even money. */
export function netOf(outcome: Outcome, bet: number): number {
  return outcome === 'win' ? bet : outcome === 'lose' ? -bet : 0;
}
