/** A bot at a table that people play at. This runs in the bot's process, and watches its thread. */
import type { Answer } from '#shared/game.ts';
import { Thread } from '../threads/thread.ts';
import type { Asked, BotSeat } from './bot-seat.ts';
import { beginCall, newPulse, watching, type Watch } from './bot-watch.ts';
import type { Plan } from './plan.ts';

export class TableBot {
  readonly #seat = new Thread<BotSeat>('seat').api;
  readonly #pulse = newPulse();

  /** The plan has one player. */
  constructor(
    private readonly plan: Plan,
    private readonly watch: Watch,
  ) {}

  load(): Promise<boolean> {
    const loaded = this.#seat.load(this.plan, 0, this.#pulse);
    return watching(loaded, [this.#pulse], this.plan, 'loaded', this.watch);
  }

  ask(asked: Asked): Promise<Answer | number> {
    // A timer of the bot's may hold the thread, so that the question is never even heard.
    beginCall(this.#pulse, 0);
    return watching(this.#seat.ask(asked), [this.#pulse], this.plan, 'answered', this.watch);
  }
}
