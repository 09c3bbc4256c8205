/** One bot with a thread to itself, and so with globals and memory of its own. */
import type { MessagePort } from 'node:worker_threads';
import type { Answer, Position } from '#shared/game.ts';
import type { Range } from '#shared/numbers.ts';
import { flushOutput, type Pulse } from './bot-watch.ts';
import { loadBot, strayOf, type Bot } from './bots.ts';
import type { Plan } from './plan.ts';
import { encloseBots } from './enclosure.ts';

export type Asked = { position: Position } | { betView: object; limits: Range };

/** Over this a thread that cannot await puts its questions. `answered` counts the answers sent. */
export interface Line {
  port: MessagePort;
  answered: Int32Array;
}

export class BotSeat {
  #bot!: Bot;
  #stray!: Promise<never>;

  /** Gives whether the bot chooses its own bets. With a seed, it is enclosed as in a league. */
  async load(plan: Plan, seat: number, pulse: Pulse, seed?: string): Promise<boolean> {
    if (seed !== undefined) encloseBots(plan, pulse, seed);
    this.#stray = strayOf(plan, seat);
    this.#bot = await Promise.race([this.#stray, loadBot(plan, seat, pulse)]);
    return this.#bot.bet !== undefined;
  }

  async ask(asked: Asked): Promise<Answer | number> {
    // This throws only if the bot has already strayed.
    await Promise.race([this.#stray, Promise.resolve()]);
    try {
      return this.#answer(asked);
    } finally {
      await flushOutput();
    }
  }

  /** Answers until the bot is at fault. */
  attend({ port, answered }: Line): Promise<never> {
    return new Promise((_, reject: (error: Error) => void) => {
      this.#stray.catch(reject);
      port.on('message', (asked: Asked) => {
        try {
          port.postMessage(this.#answer(asked));
          Atomics.add(answered, 0, 1);
          Atomics.notify(answered, 0);
        } catch (error) {
          reject(error as Error);
        }
      });
    });
  }

  #answer(asked: Asked): Answer | number {
    if ('position' in asked) return this.#bot.answer(asked.position);
    return this.#bot.bet?.(asked.betView, asked.limits) as number;
  }
}
