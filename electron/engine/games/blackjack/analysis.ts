import type { Setup } from '#shared/round.ts';
import type { Analysis } from '#engine/game.ts';
import type { Solver } from '#engine/solver.ts';
import { byPoints, fullShoe, sizeOf } from '#engine/cards/shoe.ts';
import { blackjackCharting } from './charting.ts';
import { createBlackjackComputer } from './computers.ts';
import { isShuffleDue } from './rules.ts';
import { botViewOf, simulateBlackjack } from './simulation.ts';
import { couldRunDryInHand } from './solver/dry.ts';
import { exceptionAt } from './solver/exception.ts';
import { BlackjackSolver } from './solver/solver.ts';

export const blackjackAnalysis: Analysis<'blackjack'> = {
  charting: blackjackCharting,
  createSolver,

  botView: botViewOf,
  simulate: simulateBlackjack,
};

/** By points, the cards that a round is dealt from. */
function startingShoe({ rules, carry: { left }, seats }: Setup<'blackjack'>): number[] {
  return byPoints(isShuffleDue(rules, sizeOf(left), seats.length) ? fullShoe(rules.decks) : left);
}

function createSolver(): Solver<'blackjack'> {
  const solver = new BlackjackSolver();
  return {
    options: (position) => solver.options(position),
    isEstimate: (position) => position.refilled || couldRunDryInHand(position),
    outlook(position) {
      const { bust, dealerBust, trueCount } = solver.outlook(position);
      return position.step === 'insurance' ? { trueCount } : { bust, dealerBust, trueCount };
    },
    exception: exceptionAt,
    move: (kind, position) => solver.move(kind, position),
    bet: (kind, setup) =>
      createBlackjackComputer(kind, setup.rules, solver).bet(startingShoe(setup)),
    seatValue: (setup) => solver.seatValue(setup),
    shoeValue: (setup) => solver.shoeWorth(setup.rules, startingShoe(setup)),
    strategy: (topic) => solver.strategy(topic),
    prepare: (seating) => solver.prepare(seating),
  };
}
