import type { Analysis } from '#engine/game.ts';
import type { Solver } from '#engine/solver.ts';
import { valued } from '#engine/chances.ts';
import { goldDukeCharting } from './charting.ts';
import { createGoldDukeComputer } from './computers.ts';
import { checkTies } from './rules.ts';
import { simulateGoldDuke, type GoldDukeBotView } from './simulation.ts';
import { GoldDukeSolver } from './solver/solver.ts';

export const goldDukeAnalysis: Analysis<'goldduke'> = {
  charting: goldDukeCharting,
  createSolver,

  botView: ({ total, hand, up, seen }): GoldDukeBotView => ({
    total,
    hand: hand.slice(),
    up,
    seen: seen.slice(),
  }),
  simulate: simulateGoldDuke,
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
      const { returns, chart } = solver.strategy(checkTies(ties));
      return { ties, returns: { ...returns }, chart: chart.map((column) => ({ ...column })) };
    },
    prepare: ({ rules }) => void solver.strategy(rules.ties),
  };
}
