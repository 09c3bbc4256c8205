import type { Contender, Simulation } from '#engine/game.ts';
import { engineOf } from '#engine/registry.ts';
import { hashOf, SeededRandom } from '../seeds.ts';
import { BotFault, loadBot } from './bots.ts';
import { BLOCK_ROUNDS, type Plan } from './plan.ts';
import type { ResultSums } from './statistics.ts';

/** More than any game can take from a seat in one block. */
const BANKROLL = BLOCK_ROUNDS * 10_000;

/** Enough random numbers at a time to make the call to the cipher cheap, and to stay in the cache. */
export const RANDOM_BATCH = 4096;

/** A bot's fault, and the round of the whole simulation in which it came, from 1. */
export interface Fault {
  round: number;
  message: string;
}

/** One thread's part in a simulation. */
export class BlockPlayer {
  #simulation!: Simulation;

  /** Bots are loaded and games solved here, so that none of it is timed as play. */
  async prepare({ game, rules, players }: Plan): Promise<void> {
    const engine = engineOf(game);
    const contenders: Contender[] = [];
    for (const seat of players) {
      const player = 'bot' in seat ? await loadBot(engine, seat.bot) : seat.computer;
      contenders.push({ role: seat.role, player });
    }
    this.#simulation = engine.simulate(rules, contenders);
  }

  exactMean(rounds: number): number | null {
    return this.#simulation.exactMean(rounds);
  }

  /** Plays the first `rounds` of a block. Blocks are numbered from 0. */
  async play(seed: string, block: number, rounds: number): Promise<ResultSums | Fault> {
    const result = this.#play(seed, block, rounds);
    // A thread's output goes out through the main one, and what a bot logged must not be cut off.
    if (process.stderr.writableLength > 0)
      await new Promise((sent) => process.stderr.write('', sent));
    return result;
  }

  #play(seed: string, block: number, rounds: number): ResultSums | Fault {
    const random = new SeededRandom(hashOf(`${seed}/${block}`), RANDOM_BATCH);
    const playRound = this.#simulation.begin(random, BANKROLL);
    let [played, win, push, gain, squares] = [0, 0, 0, 0, 0];
    try {
      for (; played < rounds; played++) {
        const { outcome, net } = playRound();
        gain += net;
        squares += net * net;
        if (outcome === 'win') win++;
        else if (outcome === 'push') push++;
      }
    } catch (error) {
      if (!(error instanceof BotFault)) throw error;
      return { round: block * BLOCK_ROUNDS + played + 1, message: error.message };
    }
    return { rounds, win, push, net: BigInt(gain), squares: BigInt(squares) };
  }
}
