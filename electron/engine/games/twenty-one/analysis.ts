import { POINT } from '#shared/games/twenty-one/points.ts';
import type { Analysis } from '#engine/game.ts';
import type { Solver } from '#engine/solver.ts';
import { valued } from '#engine/chances.ts';
import { checkDuelAnswer } from './answers.ts';
import { duelCharting } from './charting.ts';
import { checkPairing } from './check-position.ts';
import { createDuelComputer } from './computers.ts';
import { attackRange, chanceOfGoingOver, pairingOf } from './rules.ts';
import { simulateDuel, type DuelBotView } from './simulation.ts';
import { DuelSolver } from './solver/solver.ts';

export const duelAnalysis: Analysis<'twenty-one'> = {
  charting: duelCharting,
  createSolver,

  botView: ({ step, mode, me, opponent, total, against }): DuelBotView => {
    const target = against === null ? null : against / POINT;
    return { step, mode, me, opponent, total: total / POINT, against: target };
  },
  simulate: simulateDuel,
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
