import { cardCode } from '#shared/cards.ts';
import { GOLDDUKE_COMPUTERS } from '#shared/games/goldduke/types.ts';
import { CARD_ANSWERS, checkCardAnswer } from '#engine/answers.ts';
import { ACE_POINTS } from '#engine/cards/card.ts';
import { Deck } from '#engine/cards/deck.ts';
import { StackedDeck } from '#engine/cards/stacked-deck.ts';
import type { GameEngine } from '#engine/game.ts';
import { checkCoveredBet, coversABet, largestCoveredBet } from '#engine/money.ts';
import { goldDukeAnalysis } from './analysis.ts';
import { DUKES_FINAL, GOLDDUKE_CLIMB } from './ladder.ts';
import { goldDukeCourse } from './lessons.ts';
import { GoldDukeDealer } from './goldduke-dealer.ts';
import { HumanGoldDukePlayer } from './human-player.ts';
import { checkGoldDukePosition, keyOf, positionOf } from './positions.ts';
import { DEALER_DRAWS_TO, DEFAULT_RULES, SEATS, TARGET } from './rules.ts';
import { Table } from './table.ts';

export const goldDuke: GameEngine<'goldduke'> = {
  id: 'goldduke',
  version: 1,
  rulebook: {
    seats: SEATS,
    against: 'dealer',
    bet: 'own',
    tournament: 'chips',
    betStep: 1,
    defaults: DEFAULT_RULES,
    roles: [null],
    computers: GOLDDUKE_COMPUTERS,
    figures: { target: TARGET, ace: ACE_POINTS, dealerDrawsTo: DEALER_DRAWS_TO },
  },
  standards: { chart: 'chart' },
  course: goldDukeCourse,
  climb: GOLDDUKE_CLIMB,
  final: DUKES_FINAL,
  ...goldDukeAnalysis,

  open: () => null,
  canSit: coversABet,
  largestBet: largestCoveredBet,
  checkBet: checkCoveredBet,

  play({ rules, limits, seats }, { random, deal, ask, emit }) {
    const players = seats.map(({ name, bet, cash }, seat) => {
      const player = new HumanGoldDukePlayer(name, {
        bet: () => bet,
        wantsCard: (position) => ask(seat, position) === 1,
      });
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
