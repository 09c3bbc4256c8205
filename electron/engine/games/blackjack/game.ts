import { cardCode } from '#shared/cards.ts';
import { BLACKJACK_COMPUTERS } from '#shared/games/blackjack/types.ts';
import { formatDollars, type Range } from '#shared/numbers.ts';
import { Refusal } from '#shared/refusal.ts';
import { fullShoe, Shoe, sizeOf } from '#engine/cards/shoe.ts';
import type { GameEngine } from '#engine/game.ts';
import { checkCoveredBet, coversABet, largestCoveredBet, toStep } from '#engine/money.ts';
import { blackjackAnalysis } from './analysis.ts';
import { BLACKJACK_CLIMB } from './ladder.ts';
import { blackjackCourse } from './lessons/course.ts';
import { checkAnswer } from './moves.ts';
import { checkBlackjackPosition, keyOf, positionOf } from './positions.ts';
import { BET_STEP, checkRules, DEALER_STANDS_ON, DEFAULT_RULES } from './rules.ts';
import { INSURANCE_COSTS, INSURANCE_PAYS, isShuffleDue, RESERVE, SEATS, TARGET } from './rules.ts';
import { BlackjackTable } from './table.ts';

export const blackjack: GameEngine<'blackjack'> = {
  id: 'blackjack',
  version: 1,
  rulebook: {
    seats: SEATS,
    against: 'dealer',
    bet: 'own',
    tournament: 'chips',
    betStep: BET_STEP,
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
  ...blackjackAnalysis,

  open: (rules) => ({ left: fullShoe(checkRules(rules).decks) }),
  isShuffleDue: (rules, { left }, seats) => isShuffleDue(rules, sizeOf(left), seats),
  canSit: coversABet,
  largestBet: (cash, limits) => toStep(largestCoveredBet(cash, limits), BET_STEP),
  checkBet,

  play({ rules, limits, carry, seats }, { random, deal, ask, emit }) {
    const { decks } = checkRules(rules);
    if (carry.left.some((copies) => copies > decks)) {
      throw new Refusal('The shoe holds more of a card than its decks do.');
    }
    for (const seat of seats) checkBet(seat.bet, seat, limits);
    const shoe = new Shoe(decks, carry.left, random, deal);
    new BlackjackTable(rules, shoe, ask, emit).playRound(seats);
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

function checkBet(bet: number, bettor: { name: string; cash: number }, limits: Range): void {
  checkCoveredBet(bet, bettor, limits);
  if (bet % BET_STEP === 0) return;
  const lower = toStep(bet, BET_STEP);
  const nearest = [lower, lower + BET_STEP].filter((amount) => amount <= bettor.cash);
  const examples = nearest.map((amount) => formatDollars(amount)).join(' or ');
  throw new Refusal(`Bets go in tens, so that every payout is whole dollars: try ${examples}.`);
}
