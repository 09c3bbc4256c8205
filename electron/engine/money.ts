/** The rules about money that the games share. */
import { formatDollars, type Range } from '#shared/numbers.ts';
import { Refusal } from '#shared/refusal.ts';
import type { Outcome } from '#shared/round.ts';

export const STARTING_BANKROLL = 1000;
export const MIN_BET = 10;
export const MAX_BET = 300;
/** Those of a new table. A round's setup holds its own, so these can change under a history. */
export const LIMITS: Range = { lowest: MIN_BET, highest: MAX_BET };

export function canRebuy(bankroll: number): boolean {
  return bankroll < MIN_BET;
}

export function checkBet(bet: number, { lowest, highest }: Range): void {
  if (!Number.isInteger(bet)) throw new Refusal('A bet is a whole number of dollars.');
  if (bet < lowest) throw new Refusal(`The smallest bet is ${formatDollars(lowest)}.`);
  if (bet > highest) throw new Refusal(`The largest bet is ${formatDollars(highest)}.`);
}

/** The largest multiple of `step` that is no more than `amount`. */
export function toStep(amount: number, step: number): number {
  return Math.floor(amount / step) * step;
}

/** Against the dealer, nobody bets more than they have. */
export function largestCoveredBet(cash: number, { highest }: Range): number {
  return Math.min(cash, highest);
}

export function coversABet(cash: number, { lowest }: Range): boolean {
  return cash >= lowest;
}

export function checkCoveredBet(
  bet: number,
  bettor: { name: string; cash: number },
  limits: Range,
): void {
  checkBet(bet, limits);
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
