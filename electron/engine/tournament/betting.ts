/** Ways of betting in a tournament. Each goes by what anyone at the table can see. */
import type { Message } from '#shared/words/message.ts';
import { msg } from '#shared/words/say.ts';
import { MAX_BET, MIN_BET } from '../money.ts';

export interface BettingView {
  chips: number;
  /** Of their last round. */
  last: { bet: number; net: number } | null;
  /** With this one. In a play-off, each round may be the last. */
  roundsLeft: number;
  /** The other seat with the most chips. Its bet is null if it has yet to place one. */
  rival: { chips: number; bet: number | null };
}

export interface BettingStyle {
  /** For an opponent's card. */
  says: Message;
  /** Any amount: it is brought within the table's limits. */
  bet(view: BettingView): number;
}

function leads({ chips, rival }: BettingView): boolean {
  return chips > rival.chips;
}

/** What a win must bring to be ahead of the rival, even if they win too. */
function toPass({ chips, rival }: BettingView): number {
  return rival.chips + (rival.bet ?? MIN_BET) - chips + 2 * MIN_BET;
}

export function flat(amount: number): BettingStyle {
  return { says: msg('ladder.betting.flat', { amount }), bet: () => amount };
}

export function steady(amount: number): BettingStyle {
  return {
    says: msg('ladder.betting.steady', { amount }),
    bet: (view) => (view.roundsLeft <= 2 && !leads(view) ? MAX_BET : amount),
  };
}

export const SHOWY: BettingStyle = {
  says: msg('ladder.betting.showy'),
  bet: (view) => (leads(view) ? MAX_BET : 100),
};

export const CHASING: BettingStyle = {
  says: msg('ladder.betting.chasing'),
  bet: (view) => (view.last && view.last.net < 0 && !leads(view) ? 2 * view.last.bet : 50),
};

export const SHADOWING: BettingStyle = {
  says: msg('ladder.betting.shadowing'),
  bet: (view) => (view.rival.bet ?? 50) * (leads(view) ? 1 : 2),
};

export const PATIENT: BettingStyle = {
  says: msg('ladder.betting.patient'),
  bet: (view) => (view.roundsLeft > 5 || leads(view) ? MIN_BET : toPass(view)),
};

export const SHREWD: BettingStyle = {
  says: msg('ladder.betting.shrewd'),
  bet(view) {
    if (!leads(view)) return toPass(view);
    if (view.roundsLeft > 2) return MIN_BET;
    const { chips, bet } = view.rival;
    return toPass({ ...view, rival: { chips, bet: bet ?? Math.min(chips, MAX_BET) } });
  },
};

const HOUSE_STYLES = [steady(100), CHASING, SHADOWING];

/** For the computers that people add to a tournament of their own. */
export function houseStyle(entrant: number): BettingStyle {
  return HOUSE_STYLES[entrant % HOUSE_STYLES.length] as BettingStyle;
}
