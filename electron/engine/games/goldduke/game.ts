import { cardCode } from '#shared/cards.ts';
import { GOLDDUKE_RULES } from '#shared/games/goldduke/rules.ts';
import { GOLDDUKE_COMPUTERS } from '#shared/games/goldduke/types.ts';
import { ACE_POINTS } from '#engine/cards/card.ts';
import { Deck } from '#engine/cards/deck.ts';
import { StackedDeck } from '#engine/cards/stacked-deck.ts';
import { valued } from '#engine/chances.ts';
import { CARD_ANSWERS, checkCardAnswer, checkRule, checkRules } from '#engine/checks.ts';
import type { GameEngine } from '#engine/game.ts';
import { checkCoveredBet, coversABet, largestCoveredBet } from '#engine/money.ts';
import type { Solver } from '#engine/solver.ts';
import { goldDukeCharting } from './charting.ts';
import { createGoldDukeComputer } from './computers.ts';
import { Table } from './dealer.ts';
import { GoldDukeDealer } from './goldduke-dealer.ts';
import { DUKES_FINAL, GOLDDUKE_CLIMB } from './ladder.ts';
import { goldDukeCourse } from './lessons.ts';
import { goldDukePayouts } from './payouts.ts';
import { StandIn } from './player.ts';
import { checkGoldDukePosition, keyOf, positionOf } from './positions.ts';
import { goldDukeModel } from './round-model.ts';
import { DEALER_DRAWS_TO, DEFAULT_RULES, SEATS, TARGET } from './rules.ts';
import { simulateGoldDuke, type GoldDukeBotView } from './simulation.ts';
import { GoldDukeSolver } from './solver/solver.ts';

export const goldDuke: GameEngine<'goldduke'> = {
  id: 'goldduke',
  version: 1,
  rulebook: {
    seats: SEATS,
    against: 'dealer',
    bet: 'own',
    tournament: 'chips',
    defaults: DEFAULT_RULES,
    roles: [null],
    computers: GOLDDUKE_COMPUTERS,
    figures: { target: TARGET, ace: ACE_POINTS, dealerDrawsTo: DEALER_DRAWS_TO },
  },
  standards: { chart: 'chart' },
  course: goldDukeCourse,
  climb: GOLDDUKE_CLIMB,
  final: DUKES_FINAL,
  charting: goldDukeCharting,
  createSolver,
  payouts: goldDukePayouts,
  roundModel: goldDukeModel,
  botView: ({ total, hand, up, seen }): GoldDukeBotView => ({
    total,
    hand: hand.slice(),
    up,
    seen: seen.slice(),
  }),
  simulate: simulateGoldDuke,

  open(rules) {
    checkRules(GOLDDUKE_RULES, rules);
    return null;
  },
  canSit: coversABet,
  largestBet: largestCoveredBet,
  checkBet: checkCoveredBet,

  play({ rules, limits, seats }, { random, deal, ask, emit }) {
    const players = seats.map(({ name, bet, cash }, seat) => {
      const player = new StandIn(name, (position) => ask(seat, position), bet);
      player.cash = cash;
      return player;
    });
    const dealer = new GoldDukeDealer(deal ? new StackedDeck(random, deal) : new Deck(random));
    new Table(dealer, players, { ...rules, limits, onEvent: emit }).dealer.dealHand();
    return null;
  },
  legalAnswers: () => CARD_ANSWERS,
  checkAnswer: (_, answer) => checkCardAnswer(answer),
  cardOf: (event) => ('card' in event && event.card ? cardCode(event.card) : null),

  checkPosition: checkGoldDukePosition,
  positionOf,
  keyOf,
};

function createSolver(): Solver<'goldduke'> {
  const solver = new GoldDukeSolver();
  return {
    options: (position) => solver.options(position).map(valued),
    outlook: (position) => solver.outlook(position),
    exception: (position, best) => solver.exception(position, best),
    move: (kind, position) =>
      createGoldDukeComputer(kind, kind, solver).howManyCardsDoYouWant(position),
    // A fuller table starts from the lone seat's value: seeing more cards counts as luck.
    seatValue: ({ rules }) => solver.strategy(rules.ties).returns.perfect,
    strategy({ ties }) {
      const { returns, chart } = solver.strategy(checkRule(GOLDDUKE_RULES, 'ties', ties));
      return { ties, returns: { ...returns }, chart: chart.map((column) => ({ ...column })) };
    },
    prepare: ({ rules }) => void solver.strategy(rules.ties),
  };
}
