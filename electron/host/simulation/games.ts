/** Seats a plan's players at the engine's own table, or in its own duel. */
import type { DuelSeatIndex, Outcome } from '#shared/games.ts';
import type { GoldDukePosition } from '#shared/position.ts';
import type { SeatResult } from '#shared/round.ts';
import { createGoldDukeComputer } from '#engine/goldduke/computers.ts';
import { Deck } from '#engine/goldduke/deck.ts';
import { GoldDukeDealer } from '#engine/goldduke/goldduke-dealer.ts';
import { Player } from '#engine/goldduke/player.ts';
import { GoldDukeSolver } from '#engine/goldduke/solver/solver.ts';
import { Table } from '#engine/goldduke/table.ts';
import { MIN_BET } from '#engine/money.ts';
import type { Random } from '#engine/random.ts';
import { DuelAdapter } from '#engine/twenty-one/adapter.ts';
import { randomCards } from '#engine/twenty-one/cards.ts';
import { createDuelComputer, valueBetween } from '#engine/twenty-one/computers.ts';
import type { Decide, DuelSeat } from '#engine/twenty-one/match.ts';
import { DuelSolver } from '#engine/twenty-one/solver/solver.ts';
import { loadDuelBot, loadGoldDukeBot } from './bots.ts';
import { BLOCK_ROUNDS } from './plan.ts';
import type { DuelContender, DuelPlan, GoldDukePlan, Plan } from './plan.ts';

/** Enough to lose every round of a block and still be playing. */
const STAKE = (BLOCK_ROUNDS + 1) * MIN_BET;

export interface SimulatedGame {
  /** Sets up a fresh table, and gives a function that plays a round for the first seat's outcome. */
  begin(random: Random): () => Outcome;
  /** The first seat's expected gain over this many rounds, per unit bet, if it is known. */
  exactMean(rounds: number): number | null;
}

/** Bots are loaded and games solved here, so that none of it is timed as play. */
export function prepareGame(plan: Plan): Promise<SimulatedGame> {
  return plan.game === 'goldduke' ? prepareGoldDuke(plan) : prepareDuel(plan);
}

class BotPlayer extends Player {
  constructor(private readonly bot: (position: GoldDukePosition) => number) {
    super('Bot');
  }

  howManyCardsDoYouWant(position: GoldDukePosition): number {
    return this.bot(position);
  }
}

async function prepareGoldDuke({ ties, player: contender }: GoldDukePlan): Promise<SimulatedGame> {
  const solver = new GoldDukeSolver();
  const exact = 'bot' in contender ? null : solver.strategy(ties).returns[contender.computer];
  const player =
    'bot' in contender
      ? new BotPlayer(await loadGoldDukeBot(contender.bot))
      : createGoldDukeComputer(contender.computer, contender.computer, solver);
  return {
    begin(random) {
      player.cash = STAKE;
      const { dealer } = new Table(new GoldDukeDealer(new Deck(random)), [player], { ties });
      return () => (dealer.dealHand()[0] as SeatResult).outcome;
    },
    exactMean: () => exact,
  };
}

async function prepareDuel({ mode, lead, players }: DuelPlan): Promise<SimulatedGame> {
  const solver = new DuelSolver();
  const adapter = new DuelAdapter(mode);
  const [first, second] = players;
  const decides: Decide[] = [];
  for (const [seat, player] of players.entries()) {
    if ('bot' in player) {
      decides.push(await loadDuelBot(player.bot));
      continue;
    }
    decides.push(createDuelComputer(player.computer, solver));
    if (player.computer !== 'perfect') continue;
    const [own, other] = [player.age, (seat === 0 ? second : first).age];
    if (lead === 'alternate' || seat === 0) solver.value({ mode, leader: own, follower: other });
    if (lead === 'alternate' || seat === 1) solver.value({ mode, leader: other, follower: own });
  }

  const sit = (seat: DuelSeatIndex): DuelSeat => {
    const player = adapter.createPlayer('', players[seat].age);
    player.addCash(STAKE);
    return { player, decide: decides[seat] as Decide };
  };
  const valueOfLead = (leader: DuelContender, follower: DuelContender): number | null => {
    if ('bot' in leader || 'bot' in follower) return null;
    const pairing = { mode, leader: leader.age, follower: follower.age };
    return valueBetween(pairing, leader.computer, follower.computer, solver);
  };
  return {
    begin(random) {
      const match = adapter.startMatch([sit(0), sit(1)], randomCards(random), { lead });
      return () => match.playRound(MIN_BET)[0].outcome;
    },
    exactMean(rounds) {
      const leading = valueOfLead(first, second);
      if (leading === null || lead === 'first') return leading;
      const followed = Math.floor(rounds / 2) / rounds;
      return (1 - followed) * leading - followed * (valueOfLead(second, first) as number);
    },
  };
}
