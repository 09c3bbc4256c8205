/** A night at the Duke's is blackjack under twists. `build/bench/night.ts` measures these numbers. */
import { EFFECTS, FAVOURS, TRICKS, twistsOf, withTwists } from '#shared/games/blackjack/twists.ts';
import type { Favour } from '#shared/games/blackjack/twists.ts';
import type { BlackjackRules } from '#shared/games/blackjack/types.ts';
import type { Level, NightGame } from '#engine/night/terms.ts';
import { blackjackWins, DEFAULT_RULES } from './rules.ts';

const HOUSE: BlackjackRules = { ...DEFAULT_RULES, decks: 1, penetration: 0, hands: 2 };
const CHIPS = 1000;

/** One favour cannot outweigh luck. These save many a loss, so that even the first table can ask for a real gain. */
const GIFTS: Favour[] = ['nearMiss', 'softLanding'];
/** Each night after the first brings in the next of these. */
const LATER: Favour[] = ['eights', 'seventeen', 'wideLead', 'moreThrees'];

/**
 * Each table's new rounds, smallest bet and largest. Most rounds are given at the start, so that bad
 * luck at one table can be made up at another. A gain is more than two of its table's largest bets, so
 * that one round seldom wins it. The Duke's is many bets, which only favours that combine will win.
 */
const TABLES = [
  [25, 10, 100],
  [4, 10, 150],
  [4, 20, 200],
  [4, 20, 300],
  [4, 50, 400],
  [4, 50, 500],
  [4, 100, 1000],
] as const;

function level(night: number, gains: number[], tricks: number[]): Level {
  const withheld = [...GIFTS, ...LATER.slice(night - 1)];
  const favours = FAVOURS.filter((favour) => !withheld.includes(favour));
  const tables = TABLES.map(([rounds, lowest, highest], table) => ({
    ...{ gain: gains[table] as number, rounds, limits: { lowest, highest } },
    tricks: tricks[table] as number,
  }));
  return { chips: CHIPS, gifts: GIFTS, favours, tables };
}

export const BLACKJACK_NIGHT: NightGame<'blackjack'> = {
  favours: FAVOURS,
  tricks: TRICKS,
  levels: [
    level(1, [250, 350, 500, 1250, 1800, 3000, 18000], [0, 0, 1, 0, 1, 0, 1]),
    level(2, [250, 400, 600, 1300, 2000, 3500, 22000], [0, 0, 1, 0, 1, 1, 1]),
    level(3, [250, 400, 700, 1400, 2200, 4000, 27000], [0, 1, 1, 0, 1, 1, 1]),
    level(4, [300, 450, 700, 1500, 2500, 5000, 35000], [0, 1, 1, 1, 1, 1, 1]),
    level(5, [300, 500, 800, 1600, 3000, 6000, 45000], [1, 1, 1, 1, 1, 1, 2]),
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
