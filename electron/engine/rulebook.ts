import type { Range, Rulebook } from '#shared/room.ts';
import * as goldDuke from './goldduke/rules.ts';
import { MAX_BET, MIN_BET, STARTING_BANKROLL } from './money.ts';
import * as duel from './twenty-one/rules.ts';

function endsOf({ lowest, highest }: duel.CardRange): Range {
  return { lowest, highest };
}

export const RULEBOOK: Rulebook = {
  startingBankroll: STARTING_BANKROLL,
  bet: { lowest: MIN_BET, highest: MAX_BET },
  goldduke: {
    target: goldDuke.TARGET,
    ace: goldDuke.ACE_POINTS,
    dealerDrawsTo: goldDuke.DEALER_DRAWS_TO,
    seats: goldDuke.MAX_SEATS,
  },
  duel: {
    target: duel.TARGET,
    mostCards: duel.MOST_CARDS,
    dependent: endsOf(duel.DEPENDENT_RANGE),
    attack: {
      youth: endsOf(duel.attackRange('youth', 'regular')),
      adult: endsOf(duel.attackRange('adult', 'regular')),
    },
  },
};
