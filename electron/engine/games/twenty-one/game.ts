import { POINT } from '#shared/games/twenty-one/points.ts';
import { DUEL_RULES } from '#shared/games/twenty-one/rules.ts';
import { DUEL_COMPUTERS, type Pair } from '#shared/games/twenty-one/types.ts';
import type { Range } from '#shared/numbers.ts';
import { Refusal } from '#shared/refusal.ts';
import type { RoundSeat } from '#shared/round.ts';
import { msg } from '#shared/words/say.ts';
import { valued } from '#engine/chances.ts';
import { CARD_ANSWERS, checkRules } from '#engine/checks.ts';
import type { GameEngine } from '#engine/game.ts';
import { checkBet } from '#engine/money.ts';
import type { Solver } from '#engine/solver.ts';
import { duelCharting } from './charting.ts';
import { createDuelComputer } from './computers.ts';
import { randomCards, stackedCards } from './rules.ts';
import { DUEL_CLIMB } from './ladder.ts';
import { duelCourse } from './lessons.ts';
import { DuelMatch, type DuelSeat } from './match.ts';
import { createDuelPlayer } from './player.ts';
import { checkDuelPosition, checkPairing } from './positions.ts';
import { attackRange, canSit, chanceOfGoingOver, checkDuelAnswer, DEFAULT_RULES } from './rules.ts';
import { DEPENDENT_RANGE, MOST_CARDS, OPENINGS, pairingOf, TARGET } from './rules.ts';
import type { CardRange } from './rules.ts';
import { simulateDuel, type DuelBotView } from './simulation.ts';
import { DuelSolver } from './solver/solver.ts';

function endsOf({ lowest, highest }: CardRange): Range {
  return { lowest, highest };
}

export const twentyOne: GameEngine<'twenty-one'> = {
  id: 'twenty-one',
  version: 1,
  rulebook: {
    seats: { lowest: 2, highest: 2 },
    against: 'seat',
    bet: 'shared',
    tournament: 'meetings',
    defaults: DEFAULT_RULES,
    roles: ['adult', 'youth'],
    computers: DUEL_COMPUTERS,
    figures: {
      target: TARGET,
      mostCards: MOST_CARDS,
      dependent: endsOf(DEPENDENT_RANGE),
      attack: {
        youth: endsOf(attackRange('youth', 'regular')),
        adult: endsOf(attackRange('adult', 'regular')),
      },
    },
  },
  // No card changes the odds of the next, so a chart by totals is perfect play.
  standards: {},
  course: duelCourse,
  climb: DUEL_CLIMB,
  charting: duelCharting,
  createSolver,
  botView: ({ step, mode, me, opponent, total, against }): DuelBotView => {
    const target = against === null ? null : against / POINT;
    return { step, mode, me, opponent, total: total / POINT, against: target };
  },
  simulate: simulateDuel,

  open(rules) {
    checkRules(DUEL_RULES, rules);
    return { leader: 0, wins: [0, 0], draws: 0, winner: null };
  },
  winner: ({ winner }) => winner,
  canSit,
  largestBet: (_, { highest }) => highest,
  checkBet: (bet, _, limits) => checkBet(bet, limits),

  play({ rules, limits, carry, seats }, { random, deal, ask, emit }) {
    const [{ bet }, other] = seats as Pair<RoundSeat>;
    if (other.bet !== bet) throw new Refusal(msg('table.oneBet'));
    const sides = seats.map(({ name, role, cash }, seat): DuelSeat => {
      const player = createDuelPlayer(name, role);
      player.addCash(cash - player.cash);
      return { player, decide: (position) => ask(seat, position) };
    }) as Pair<DuelSeat>;
    const draw = deal ? stackedCards(random, deal) : randomCards(random);
    const options = { lead: rules.lead, leader: carry.leader, limits, onEvent: emit };
    const match = new DuelMatch(rules.mode, sides, draw, options);
    const [{ outcome }] = match.playRound(bet);
    return {
      leader: match.leader,
      wins: [carry.wins[0] + Number(outcome === 'win'), carry.wins[1] + Number(outcome === 'lose')],
      draws: carry.draws + Number(outcome === 'push'),
      winner: match.winner,
    };
  },
  legalAnswers: ({ step }) => (step === 'opening' ? OPENINGS : CARD_ANSWERS),
  checkAnswer: checkDuelAnswer,
  cardOf: (event) =>
    event.type === 'card' ? `${event.kind === 'attack' ? '+' : '-'}${event.value / POINT}` : null,
  setCardOf: (event) => (event.type === 'card' ? String(event.value / POINT) : null),

  checkPosition: checkDuelPosition,
  positionOf: (layout) => layout,
  keyOf: ({ game, mode, me, opponent, step, total, against }) =>
    [game, mode, me, opponent, step, total, against ?? 'leads'].join(' '),
};

function createSolver(): Solver<'twenty-one'> {
  const solver = new DuelSolver();
  return {
    options: (position) => solver.options(position).map(valued),
    compare: (position, answer) => [
      valued(solver.best(position)),
      valued({ answer, chances: solver.chancesOf(position, answer) }),
    ],
    outlook: ({ step, total, me, mode }) =>
      step === 'attack' ? { bust: chanceOfGoingOver(total, attackRange(me, mode)) } : {},
    move: (kind, position) => checkDuelAnswer(position, createDuelComputer(kind, solver)(position)),
    seatValue: ({ rules, carry, seats }, seat) =>
      solver.value(pairingOf(rules, seats, carry.leader)) * (seat === carry.leader ? 1 : -1),
    strategy(pairing) {
      checkPairing(pairing);
      const { opening, replies, ...rest } = solver.strategy(pairing);
      return {
        ...rest,
        opening: { ...opening },
        replies: replies.map(({ from, opening }) => ({ from, opening: { ...opening } })),
      };
    },
    prepare({ rules, seats }) {
      for (const leader of [0, 1] as const) solver.value(pairingOf(rules, seats, leader));
    },
  };
}
