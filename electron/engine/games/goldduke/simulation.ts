import type { GoldDukePosition, GoldDukeRules } from '#shared/games/goldduke/types.ts';
import type { SeatResult } from '#shared/round.ts';
import { Deck } from '#engine/cards/deck.ts';
import type { Contender, Simulation } from '#engine/solver.ts';
import { createGoldDukeComputer } from './computers.ts';
import { Table } from './dealer.ts';
import { GoldDukeDealer } from './goldduke-dealer.ts';
import { StandIn } from './player.ts';
import { GoldDukeSolver } from './solver/solver.ts';

/** What a GoldDuke bot is given. */
export type GoldDukeBotView = Pick<GoldDukePosition, 'total' | 'hand' | 'up' | 'seen'>;

export function simulateGoldDuke(
  { ties }: GoldDukeRules,
  contenders: Contender<'goldduke'>[],
): Simulation {
  const solver = new GoldDukeSolver();
  const { player: kind } = contenders[0] as Contender<'goldduke'>;
  const isBot = typeof kind === 'function';
  const exact = isBot ? null : solver.strategy(ties).returns[kind];
  const player = isBot ? new StandIn('Bot', kind) : createGoldDukeComputer(kind, kind, solver);
  return {
    begin(random, cash) {
      player.cash = cash;
      const { dealer } = new Table(new GoldDukeDealer(new Deck(random)), [player], { ties });
      return () => dealer.dealHand()[0] as SeatResult;
    },
    exactMean: () => exact,
  };
}
