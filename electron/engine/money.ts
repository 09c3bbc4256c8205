/** The rules about money that the games share. */
import { parseLimits } from '#shared/bet-limits.ts';
import type { Rules } from '#shared/game.ts';
import type { Range } from '#shared/numbers.ts';
import { Refusal } from '#shared/refusal.ts';
import type { Outcome } from '#shared/round.ts';
import { msg } from '#shared/words/say.ts';

export const STARTING_BANKROLL = 1000;
export const MIN_BET = 10;
export const MAX_BET = 300;
/** Of tournaments, and of games with no rule for them. Each round's setup holds its own. */
export const LIMITS: Range = { lowest: MIN_BET, highest: MAX_BET };

/** Of a table that is played for bankrolls. */
export function limitsAt(rules: Rules): Range {
  return 'limits' in rules ? parseLimits(rules.limits) : LIMITS;
}

export function canRebuy(bankroll: number): boolean {
  return bankroll < MIN_BET;
}

export function checkBet(bet: number, { lowest, highest }: Range): void {
  if (!Number.isInteger(bet)) throw new Refusal(msg('table.bet.notWhole'));
  if (bet < lowest) throw new Refusal(msg('table.bet.tooSmall', { lowest }));
  if (bet > highest) throw new Refusal(msg('table.bet.tooLarge', { highest }));
}

/** The largest multiple of `step` that is no more than `amount`. */
export function toStep(amount: number, step: number): number {
  return Math.floor(amount / step) * step;
}

/** Against the dealer, nobody bets more than they have. */
export function largestCoveredBet(cash: number, { highest }: Range): number {
  return Math.min(Math.floor(cash), highest);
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
    const { name, cash } = bettor;
    throw new Refusal(msg('table.bet.notCovered', { name, bet, cash }));
  }
}

/** A win pays even money. */
export function netOf(outcome: Outcome, bet: number): number {
  return outcome === 'win' ? bet : outcome === 'lose' ? -bet : 0;
}
