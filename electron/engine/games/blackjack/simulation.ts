import { systemOf, wholeCount } from '#shared/games/blackjack/count-systems.ts';
import { BLACKJACK_RULES } from '#shared/games/blackjack/rules.ts';
import type { BlackjackAnswer, BlackjackPosition } from '#shared/games/blackjack/types.ts';
import type { BlackjackRules } from '#shared/games/blackjack/types.ts';
import type { SeatResult } from '#shared/round.ts';
import { fullShoe, Shoe } from '#engine/cards/shoe.ts';
import { checkRules } from '#engine/checks.ts';
import { MIN_BET } from '#engine/money.ts';
import type { Contender, KeyedSums, Simulation, SolveOnce } from '#engine/solver.ts';
import { createBlackjackComputer } from './computers.ts';
import { countOf } from './solver/count.ts';
import { BlackjackSolver } from './solver/solver.ts';
import { BlackjackTable } from './table.ts';

/** What a blackjack bot is given. */
export type BlackjackBotView = Omit<BlackjackPosition, 'game'>;

export function botViewOf(position: BlackjackPosition): BlackjackBotView {
  const { rules, step, hand, total, soft, up, left, hands, refilled, legal } = position;
  const copies = { rules: { ...rules }, hand: [...hand], left: [...left], legal: [...legal] };
  return { step, total, soft, up, hands, refilled, ...copies };
}

export function simulateBlackjack(
  rules: BlackjackRules,
  contenders: Contender<'blackjack'>[],
  once?: SolveOnce,
): Simulation {
  checkRules(BLACKJACK_RULES, rules);
  const solver = new BlackjackSolver(once);
  const { player: kind, spread, counting } = contenders[0] as Contender<'blackjack'>;
  const isBot = typeof kind === 'function';
  const player = isBot
    ? { answer: kind, bet: (): number => 1 }
    : createBlackjackComputer(kind, rules, solver, { spread, counting });
  const ask = (_: number, position: BlackjackPosition): BlackjackAnswer => player.answer(position);
  if (kind === 'counter') {
    const system = systemOf(counting?.system);
    return {
      tally(random, rounds) {
        const shoe = new Shoe(rules.decks, fullShoe(rules.decks), random);
        const table = new BlackjackTable(rules, shoe, ask);
        const rows = new Map<number, KeyedSums>();
        for (let round = 0; round < rounds; round++) {
          table.shuffleIfDue(1);
          const left = shoe.leftByPoints();
          const [key, bet] = [wholeCount(system, countOf(left, system)) + 0, player.bet(left)];
          const row = rows.get(key) ?? { key, bet, rounds: 0, win: 0, push: 0, net: 0, squares: 0 };
          rows.set(key, row);
          const { net } = table.playRound([{ bet: MIN_BET, cash: 1e9 }])[0] as SeatResult;
          row.rounds++;
          row.net += net;
          row.squares += net * net;
          if (net > 0) row.win++;
          if (net === 0) row.push++;
        }
        return [...rows.values()];
      },
      exactMean: () => null,
    };
  }
  return {
    begin(random, cash) {
      const shoe = new Shoe(rules.decks, fullShoe(rules.decks), random);
      const table = new BlackjackTable(rules, shoe, ask);
      table.readsShoe = kind !== 'chart' && kind !== 'dealer';
      const bettor = { bet: MIN_BET, cash };
      const bettors = [bettor];
      return () => {
        const result = table.playRound(bettors)[0] as SeatResult;
        bettor.cash = result.cash;
        return result;
      };
    },
    // Later rounds of a shoe have no exact value, and `perfect` betters the plan that values a split.
    exactMean: () =>
      rules.penetration === 0 && (kind === 'chart' || kind === 'dealer')
        ? solver.chart(rules).returns[kind]
        : null,
  };
}
