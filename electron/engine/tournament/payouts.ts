/** What a round for chips can still pay, by the rules alone. A list may hold more, and never less. */
import type { Game, Rules } from '#shared/game.ts';
import type { RoundProgress } from '#shared/round.ts';

/** Before the deal. Each is an amount of chips, and none is negative. */
export interface Swing {
  mostWon: number;
  mostLost: number;
  /** The smallest win or loss. */
  least: number;
}

/** What one bet can win, by the chips that are behind it. Where a way is closed, it wins the plain bet. */
export interface Wins {
  plain: number;
  /** With the hand that is paid best. */
  natural: number;
  doubled: number;
  /** With every double and split. */
  raised: number;
}

/** For one way that the dealer may end, by seat: the nets that its own play can still lead to. */
export type Ending = number[][];

export interface Payouts<G extends Game = Game> {
  /** `mostWon` and `mostLost` also bound every smaller bet, and every smaller purse. */
  swing(rules: Rules<G>, bet: number, cash: number): Swing;
  wins(rules: Rules<G>, bet: number, cash: number): Wins;
  /** Of an open round. Null while it says no more than `swing` does. */
  endings(round: RoundProgress<G>): Ending[] | null;
}
