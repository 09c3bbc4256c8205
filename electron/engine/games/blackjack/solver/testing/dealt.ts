import type { BlackjackPosition, BlackjackRules } from '#shared/games/blackjack/types.ts';
import { fullShoe, Shoe } from '#engine/cards/shoe.ts';
import { createBlackjackComputer } from '#engine/games/blackjack/computers.ts';
import { BlackjackTable } from '#engine/games/blackjack/table.ts';
import { MIN_BET } from '#engine/money.ts';
import type { Random } from '#engine/random.ts';
import { BlackjackSolver } from '../solver.ts';

/** Every move asked of a lone seat that follows the chart, shoe after shoe. */
export function dealtHands(
  rules: BlackjackRules,
  random: Random,
  rounds: number,
): BlackjackPosition[] {
  const solver = new BlackjackSolver();
  const positions: BlackjackPosition[] = [];
  const shoe = new Shoe(fullShoe(rules.decks), fullShoe(rules.decks), random);
  const table = new BlackjackTable(rules, shoe, (_, position) => {
    if (position.step === 'play') positions.push(structuredClone(position));
    return createBlackjackComputer('chart', rules, solver).answer(position);
  });
  for (let round = 0; round < rounds; round++) table.playRound([{ bet: MIN_BET, cash: 1000 }]);
  return positions;
}
