/** Ways of betting in a tournament. Each goes by what anyone at the table can see. */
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
  says: string;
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

export function steady(amount: number): BettingStyle {
  return {
    says: `Bets ${amount} a round, but the limit when behind in the last two.`,
    bet: (view) => (view.roundsLeft <= 2 && !leads(view) ? MAX_BET : amount),
  };
}

export const SHOWY: BettingStyle = {
  says: 'Bets the limit when in the lead, to rub it in, and 100 when not.',
  bet: (view) => (leads(view) ? MAX_BET : 100),
};

export const CHASING: BettingStyle = {
  says: 'Bets 50, and doubles it after every loss until back in the lead.',
  bet: (view) => (view.last && view.last.net < 0 && !leads(view) ? 2 * view.last.bet : 50),
};

export const SHADOWING: BettingStyle = {
  says: 'Copies the nearest rival’s bet when ahead, and doubles the leader’s when behind.',
  bet: (view) => (view.rival.bet ?? 50) * (leads(view) ? 1 : 2),
};

export const PATIENT: BettingStyle = {
  says: 'Bets the least until the last five rounds, then enough to pass the leader.',
  bet: (view) => (view.roundsLeft > 5 || leads(view) ? MIN_BET : toPass(view)),
};

export const SHREWD: BettingStyle = {
  says: 'Bets enough to take the lead, sits on it, and covers your bet in the last two rounds.',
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
