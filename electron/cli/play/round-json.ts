import { POINT } from '#shared/numbers.ts';
import { resultsOf, type RoundView } from '#shared/round.ts';
import { handsOf } from './hands.ts';

/** A settled round, as `play --json` prints it. Totals are in points. */
export function roundJson(round: RoundView): object {
  const { game, setup } = round;
  const dealer = handsOf(round).find(({ seat }) => seat === null);
  const seats = resultsOf(round)?.map(({ bet, total, outcome, cash }, seat) => ({
    name: setup.seats[seat]?.name,
    bet,
    total: game === 'goldduke' ? total : total / POINT,
    outcome,
    bankroll: cash,
  }));
  return { game, dealer: dealer && { total: dealer.total }, seats };
}
