import { POINT } from '#shared/games/twenty-one/points.ts';
import { DUEL_COMPUTERS, type Pair } from '#shared/games/twenty-one/types.ts';
import type { Range } from '#shared/numbers.ts';
import { Refusal } from '#shared/refusal.ts';
import type { RoundSeat } from '#shared/round.ts';
import { CARD_ANSWERS } from '#engine/answers.ts';
import type { GameEngine } from '#engine/game.ts';
import { checkBet } from '#engine/money.ts';
import { duelAnalysis } from './analysis.ts';
import { DUEL_CLIMB } from './ladder.ts';
import { duelCourse } from './lessons.ts';
import { checkDuelAnswer, OPENINGS } from './answers.ts';
import { checkDuelPosition } from './check-position.ts';
import { randomCards, stackedCards } from './draw.ts';
import { DuelMatch, type DuelSeat } from './match.ts';
import { createDuelPlayer } from './player.ts';
import {
  attackRange,
  canSit,
  DEFAULT_RULES,
  DEPENDENT_RANGE,
  MOST_CARDS,
  TARGET,
  type CardRange,
} from './rules.ts';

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
    betStep: 1,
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
  ...duelAnalysis,

  open: () => ({ leader: 0, wins: [0, 0], draws: 0, winner: null }),
  winner: ({ winner }) => winner,
  canSit,
  largestBet: (_, { highest }) => highest,
  checkBet: (bet, _, limits) => checkBet(bet, limits),

  play({ rules, limits, carry, seats }, { random, deal, ask, emit }) {
    const [{ bet }, other] = seats as Pair<RoundSeat>;
    if (other.bet !== bet) throw new Refusal('The two players agree on one bet.');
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
