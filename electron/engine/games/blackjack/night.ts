/** A night at the Duke's is blackjack under twists. `build/bench/night.ts` measures these numbers. */
import { EFFECTS, FAVOURS, TRICKS, twistsOf, withTwists } from '#shared/games/blackjack/twists.ts';
import type { BlackjackRules } from '#shared/games/blackjack/types.ts';
import type { Level, NightGame } from '#engine/night/terms.ts';
import { blackjackWins, DEFAULT_RULES } from './rules.ts';

const HOUSE: BlackjackRules = { ...DEFAULT_RULES, decks: 1, penetration: 0, hands: 2 };
const CHIPS = 2000;

/**
 * Each table's rounds, smallest bet and largest. One favour cannot outweigh luck, so the first goals
 * are a small part of a bet away. The last is many bets away, which only favours that combine will win.
 */
const TABLES = [
  [10, 10, 300],
  [10, 10, 300],
  [10, 20, 300],
  [12, 20, 300],
  [12, 50, 350],
  [12, 50, 400],
  [15, 100, 500],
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
    level([2020, 2100, 2250, 2500, 3200, 5000, 14000], [0, 0, 1, 0, 1, 0, 1]),
    level([2050, 2200, 2400, 2800, 3600, 6000, 15000], [0, 0, 1, 0, 1, 1, 1]),
    level([2100, 2300, 2600, 3200, 4500, 7500, 16000], [0, 1, 1, 0, 1, 1, 1]),
    level([2150, 2400, 2800, 3600, 5500, 9000, 20000], [0, 1, 1, 1, 1, 1, 1]),
    level([2200, 2500, 3000, 4000, 6000, 10000, 24000], [1, 1, 1, 1, 1, 1, 2]),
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
    return Math.max(staked, blackjackWins(rules, bet)) * times;
  },
};
