import { cardCode } from '#shared/cards.ts';
import { systemOf } from '#shared/games/blackjack/count-systems.ts';
import { shoeOf } from '#shared/games/blackjack/twists.ts';
import { BLACKJACK_COMPUTERS } from '#shared/games/blackjack/types.ts';
import { Refusal } from '#shared/refusal.ts';
import { sitsOut, type Setup } from '#shared/round.ts';
import { msg } from '#shared/words/say.ts';
import { byPoints, Shoe, sizeOf } from '#engine/cards/shoe.ts';
import type { GameEngine } from '#engine/game.ts';
import { checkCoveredBet, coversABet, largestCoveredBet, stakedBefore } from '#engine/money.ts';
import type { SolveOnce, Solver } from '#engine/solver.ts';
import { blackjackCharting } from './charting.ts';
import { createBlackjackComputer } from './computers.ts';
import { checkAnswer } from './hand.ts';
import { BLACKJACK_CLIMB } from './ladder.ts';
import { blackjackCourse } from './lessons/course.ts';
import { blackjackPayouts } from './payouts.ts';
import { BLACKJACK_NIGHT } from './night.ts';
import { checkBlackjackPosition, keyOf, positionOf } from './positions.ts';
import { blackjackModel } from './round-model.ts';
import { checkBlackjackRules, DEALER_STANDS_ON, DEFAULT_RULES, INSURANCE_COSTS } from './rules.ts';
import { INSURANCE_PAYS, isShuffleDue, RESERVE, SEATS, TARGET } from './rules.ts';
import { betViewOf, botViewOf, simulateBlackjack } from './simulation.ts';
import { dealtHandValue } from './solver/dealt-hand.ts';
import { countOf } from './solver/count.ts';
import { couldRunDryInHand } from './solver/left.ts';
import { exceptionAt } from './solver/position.ts';
import { rampCall } from './solver/ramp-call.ts';
import { chancesOfGoal } from './solver/reach.ts';
import { BlackjackSolver } from './solver/solver.ts';
import { BlackjackTable, VERSION } from './table.ts';

const SEATS_EACH = 3;

export const blackjack: GameEngine<'blackjack'> = {
  id: 'blackjack',
  version: VERSION,
  rulebook: {
    seats: SEATS,
    against: 'dealer',
    bet: 'own',
    seatsEach: SEATS_EACH,
    maySitOut: true,
    tournament: 'chips',
    defaults: DEFAULT_RULES,
    roles: [null],
    computers: BLACKJACK_COMPUTERS,
    figures: {
      target: TARGET,
      dealerStandsOn: DEALER_STANDS_ON,
      insuranceCosts: INSURANCE_COSTS,
      insurancePays: INSURANCE_PAYS,
      reserve: RESERVE,
    },
  },
  standards: { chart: 'chart', count: 'counter' },
  course: blackjackCourse,
  climb: BLACKJACK_CLIMB,
  night: BLACKJACK_NIGHT,
  charting: blackjackCharting,
  createSolver,
  payouts: blackjackPayouts,
  roundModel: blackjackModel,
  botView: botViewOf,
  betView: (setup) => betViewOf(setup.rules, setup.limits, startingShoe(setup)),
  simulate: simulateBlackjack,

  open: (rules) => ({ left: shoeOf(checkBlackjackRules(rules)) }),
  isShuffleDue: (rules, { left }, seats) => isShuffleDue(rules, sizeOf(left), seats),
  canSit: coversABet,
  largestBet: largestCoveredBet,
  checkBet: checkCoveredBet,

  play({ rules, stakes, limits, carry, seats, night }, { random, deal, ask, emit, version }) {
    const full = shoeOf(checkBlackjackRules(rules));
    if (rules.twists && stakes === 'dollars') throw new Refusal(msg('twist.refusal.dollars'));
    if (carry.left.some((copies, card) => copies > (full[card] as number))) {
      throw new Refusal(msg('blackjack.refusal.overfullShoe'));
    }
    for (const [index, seat] of seats.entries()) {
      if (sitsOut(seat) && stakes === 'dollars') continue;
      checkCoveredBet(seat.bet, { ...seat, staked: stakedBefore(seats, index) }, limits);
    }
    const shoe = new Shoe(full, carry.left, random, deal);
    const bettors = night ? seats.map((seat) => ({ ...seat, need: night.need })) : seats;
    new BlackjackTable(rules, shoe, ask, emit, version).playRound(bettors);
    return { left: shoe.leftByCard() };
  },
  legalAnswers: ({ legal }) => legal,
  checkAnswer,
  cardOf: (event) => ('card' in event && event.card ? cardCode(event.card) : null),
  scopeOf: ({ step, hands }) => (step === 'insurance' ? 'side-bet' : hands > 1 ? 'hand' : 'seat'),

  checkPosition: checkBlackjackPosition,
  positionOf,
  keyOf,
};

/** By points, the cards that a round is dealt from. */
function startingShoe({ rules, carry: { left }, seats }: Setup<'blackjack'>): number[] {
  return byPoints(isShuffleDue(rules, sizeOf(left), seats.length) ? shoeOf(rules) : left);
}

function createSolver(once: SolveOnce): Solver<'blackjack'> {
  const solver = new BlackjackSolver(once);
  return {
    options: (position) => solver.options(position),
    reach: (position) => position.goal && chancesOfGoal(position, position.goal),
    isEstimate: (position) => position.refilled || couldRunDryInHand(position),
    outlook(position, counting) {
      const system = systemOf(counting?.system);
      const { running, trueCount } = countOf(position.left, system);
      const kept = system.isBalanced ? { trueCount } : { runningCount: running };
      // No count is made for twisted rules.
      const count = position.rules.twists ? {} : kept;
      if (position.step === 'insurance') return count;
      const { bust, dealerBust } = solver.outlook(position);
      return { bust, dealerBust, ...count };
    },
    exception: exceptionAt,
    move: (kind, position, counting) =>
      createBlackjackComputer(kind, position.rules, solver, { counting }).answer(position),
    bet: (kind, setup, counting) =>
      createBlackjackComputer(kind, setup.rules, solver, { counting }).bet(startingShoe(setup)),
    rampCall: (setup, ramp, counting) =>
      rampCall(solver, setup, startingShoe(setup), systemOf(counting?.system), ramp),
    valueBeside: dealtHandValue,
    seatValue: (setup) => solver.seatValue(setup),
    edge: (rules) => solver.seatValue({ rules }),
    shoeValue: (setup) => solver.shoeWorth(setup.rules, startingShoe(setup)),
    strategy: (topic) => solver.strategy(topic),
    prepare: (seating, counters) => solver.prepare(seating, counters),
  };
}
