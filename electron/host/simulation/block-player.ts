import { hashOf, SeededRandom } from '../seeds.ts';
import { BotFault } from './bots.ts';
import { prepareGame, type SimulatedGame } from './games.ts';
import { BLOCK_ROUNDS, type Plan, type Tally } from './plan.ts';

/** Enough random numbers at a time to make the call to the cipher cheap, and to stay in the cache. */
export const RANDOM_BATCH = 4096;

/** A bot's fault, and the round of the whole simulation in which it came, from 1. */
export interface Fault {
  round: number;
  message: string;
}

/** One thread's part in a simulation. */
export class BlockPlayer {
  #game!: SimulatedGame;

  async prepare(plan: Plan): Promise<void> {
    this.#game = await prepareGame(plan);
  }

  exactMean(rounds: number): number | null {
    return this.#game.exactMean(rounds);
  }

  /** Plays the first `rounds` of a block. Blocks are numbered from 0. */
  async play(seed: string, block: number, rounds: number): Promise<Tally | Fault> {
    const result = this.#play(seed, block, rounds);
    // A thread's output goes out through the main one, and what a bot logged must not be cut off.
    if (process.stderr.writableLength > 0)
      await new Promise((sent) => process.stderr.write('', sent));
    return result;
  }

  #play(seed: string, block: number, rounds: number): Tally | Fault {
    const playRound = this.#game.begin(new SeededRandom(hashOf(`${seed}/${block}`), RANDOM_BATCH));
    let [played, win, push] = [0, 0, 0];
    try {
      for (; played < rounds; played++) {
        const outcome = playRound();
        if (outcome === 'win') win++;
        else if (outcome === 'push') push++;
      }
    } catch (error) {
      if (!(error instanceof BotFault)) throw error;
      return { round: block * BLOCK_ROUNDS + played + 1, message: error.message };
    }
    return { win, push, lose: rounds - win - push };
  }
}
