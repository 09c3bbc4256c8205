import type {
  DuelPosition,
  DuelRules,
  DuelSeatIndex,
  Pair,
} from '#shared/games/twenty-one/types.ts';
import type { Contender, Simulation } from '#engine/solver.ts';
import { MIN_BET } from '#engine/money.ts';
import { createDuelComputer, valueBetween } from './computers.ts';
import { otherSeat, pairingOf, randomCards } from './rules.ts';
import { DuelMatch, type DuelSeat } from './match.ts';
import { createDuelPlayer } from './player.ts';
import { DuelSolver } from './solver/solver.ts';

/** What a Twenty-One bot is given. Unlike a position's, its totals are in points. */
export interface DuelBotView extends Pick<DuelPosition, 'step' | 'mode' | 'me' | 'opponent'> {
  total: number;
  against: number | null;
}

export function simulateDuel(rules: DuelRules, contenders: Contender<'twenty-one'>[]): Simulation {
  const { mode, lead } = rules;
  const solver = new DuelSolver();
  const seats = contenders as Pair<Contender<'twenty-one'>>;
  if (seats.some(({ player }) => player === 'perfect')) {
    solver.value(pairingOf(rules, seats, 0));
    if (lead === 'alternate') solver.value(pairingOf(rules, seats, 1));
  }

  const valueOfLead = (leader: DuelSeatIndex): number | null => {
    const [leading, following] = [seats[leader].player, seats[otherSeat(leader)].player];
    if (typeof leading === 'function' || typeof following === 'function') return null;
    return valueBetween(pairingOf(rules, seats, leader), leading, following, solver);
  };
  return {
    begin(random, cash) {
      const sides = seats.map(({ role, player: kind }): DuelSeat => {
        const player = createDuelPlayer('', role);
        player.addCash(cash - player.cash);
        const decide = typeof kind === 'function' ? kind : createDuelComputer(kind, solver);
        return { player, decide };
      }) as Pair<DuelSeat>;
      const match = new DuelMatch(mode, sides, randomCards(random), { lead });
      return () => match.playRound(MIN_BET)[0];
    },
    exactMean(rounds) {
      const leading = valueOfLead(0);
      if (leading === null || lead === 'first') return leading;
      const followed = Math.floor(rounds / 2) / rounds;
      return (1 - followed) * leading - followed * (valueOfLead(1) as number);
    },
  };
}
