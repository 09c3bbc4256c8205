/** A night at the Duke's is blackjack under twists. `build/bench/night.ts` measures these numbers. */
import { EFFECTS, FAVOURS, TRICKS, twistsOf, withTwists } from '#shared/games/blackjack/twists.ts';
import type { BlackjackRules } from '#shared/games/blackjack/types.ts';
import type { Level, NightGame } from '#engine/night/terms.ts';
import { blackjackWins, DEFAULT_RULES, INSURANCE_COSTS } from './rules.ts';

const HOUSE: BlackjackRules = { ...DEFAULT_RULES, decks: 1, penetration: 0, hands: 2 };
const CHIPS = 500;

/** Each table's rounds, smallest bet and largest. Every bet that the table offers pays whole chips. */
const TABLES = [
  [6, 10, 200],
  [6, 10, 200],
  [7, 20, 300],
  [7, 20, 400],
  [7, 50, 500],
  [8, 50, 700],
  [8, 100, 1000],
] as const;

function level(goals: number[], tricks: number[]): Level {
  const tables = TABLES.map(([rounds, lowest, highest], table) => ({
    ...{ goal: goals[table] as number, rounds, limits: { lowest, highest } },
    tricks: tricks[table] as number,
  }));
  return { chips: CHIPS, tables };
}

export const BLACKJACK_NIGHT: NightGame<'blackjack'> = {
  favours: FAVOURS,
  tricks: TRICKS,
  levels: [
    level([550, 700, 900, 1200, 1800, 3000, 5000], [0, 0, 1, 0, 1, 0, 1]),
    level([550, 700, 1000, 1400, 2200, 3600, 6000], [0, 0, 1, 0, 1, 1, 1]),
    level([600, 800, 1100, 1600, 2500, 4000, 7000], [0, 1, 1, 0, 1, 1, 1]),
    level([600, 800, 1200, 1800, 3000, 5000, 8000], [0, 1, 1, 1, 1, 1, 1]),
    level([600, 900, 1300, 2000, 3500, 6000, 10000], [1, 1, 1, 1, 1, 1, 1]),
  ],

  rulesWith: (cards) =>
    withTwists(
      HOUSE,
      FAVOURS.filter((favour) => cards.includes(favour)),
      TRICKS.filter((trick) => cards.includes(trick)),
    ),

  /** As if every hand were split and doubled, and every twist that pays paid on each. */
  mostWon(rules, cash, highest) {
    const bet = Math.min(cash, highest);
    const staked = Math.min(cash, 2 * rules.hands * bet);
    const times = twistsOf(rules).reduce((all, it) => all * (EFFECTS[it].pays?.times ?? 1), 1);
    return Math.max(staked, blackjackWins(rules, bet)) * times + bet * INSURANCE_COSTS * 2;
  },
};
