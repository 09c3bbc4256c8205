/** A bot that is stuck holds its thread, so another thread watches it, through shared memory. */
import { Refusal } from '#shared/refusal.ts';
import type { Plan } from './plan.ts';

/** Holds the seat whose bot is running, counted from 1 (0 for none), and how many calls began. */
export type Pulse = Int32Array;
export const RUNNING = 0;
export const CALLS = 1;

const NOTICE_SECONDS = 3;

export function newPulse(): Pulse {
  return new Int32Array(new SharedArrayBuffer(2 * Int32Array.BYTES_PER_ELEMENT));
}

export interface Watch {
  /** How many seconds a bot may take to load, or over one answer. */
  patience: number;
  onSlow?: (notice: string) => void;
}

/** Gives what `work` gives, unless a bot is stuck first. */
export function watching<Result>(
  work: Promise<Result>,
  pulses: Pulse[],
  { players }: Plan,
  deed: 'loaded' | 'answered',
  { patience, onSlow }: Watch,
): Promise<Result> {
  const watched = pulses.map((pulse) => ({ pulse, calls: 0, seconds: 0 }));
  let hasSaid = false;
  return new Promise((resolve, reject) => {
    // Seconds are counted and not read from a clock, so that a sleep of the machine is none.
    const timer = setInterval(() => {
      for (const each of watched) {
        const [seat, calls] = [Atomics.load(each.pulse, RUNNING), Atomics.load(each.pulse, CALLS)];
        const player = players[seat - 1];
        each.seconds = player && calls === each.calls ? each.seconds + 1 : 0;
        each.calls = calls;
        if (!player || !('bot' in player)) continue;
        const plight = `The bot ${player.bot} has not ${deed} after ${each.seconds} s.`;
        if (each.seconds >= patience) {
          clearInterval(timer);
          reject(new Refusal(`${plight} If it needs longer, raise --patience.`));
        } else if (each.seconds >= NOTICE_SECONDS && !hasSaid) {
          hasSaid = true;
          onSlow?.(`${plight} It has ${patience} s in all.`);
        }
      }
    }, 1000);
    void work.then(resolve, reject).finally(() => clearInterval(timer));
  });
}
