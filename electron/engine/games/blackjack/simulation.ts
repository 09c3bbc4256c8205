import { BLACKJACK_RULES } from '#shared/games/blackjack/rules.ts';
import type { BlackjackAnswer, BlackjackPosition } from '#shared/games/blackjack/types.ts';
import type { BlackjackRules } from '#shared/games/blackjack/types.ts';
import type { SeatResult } from '#shared/round.ts';
import { fullShoe, Shoe } from '#engine/cards/shoe.ts';
import { checkRules } from '#engine/checks.ts';
import { MIN_BET } from '#engine/money.ts';
import type { Contender, Simulation } from '#engine/solver.ts';
import { createBlackjackComputer } from './computers.ts';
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
): Simulation {
  checkRules(BLACKJACK_RULES, rules);
  const solver = new BlackjackSolver();
  const { player: kind, spread, counting } = contenders[0] as Contender<'blackjack'>;
  const isBot = typeof kind === 'function';
  const player = isBot
    ? { answer: kind, bet: (): number => 1 }
    : createBlackjackComputer(kind, rules, solver, { spread, counting });
  const ask = (_: number, position: BlackjackPosition): BlackjackAnswer => player.answer(position);
  return {
    begin(random, cash) {
      const shoe = new Shoe(rules.decks, fullShoe(rules.decks), random);
      const table = new BlackjackTable(rules, shoe, ask);
      table.readsShoe = kind !== 'chart' && kind !== 'dealer';
      const bettor = { bet: MIN_BET, cash };
      const bettors = [bettor];
      return () => {
        if (kind === 'counter') {
          table.shuffleIfDue(bettors.length);
          bettor.bet = MIN_BET * player.bet(shoe.leftByPoints());
        }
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
