/**
 * Bots run in a process of their own, whose standard output is our standard error. Threads would
 * share the file descriptor, and a bot can write to that directly.
 */
import { fork, type ChildProcess } from 'node:child_process';
import { setImmediate } from 'node:timers/promises';
import { Refusal, type Reply } from '#shared/refusal.ts';
import { TRAIL, type Meeting } from '../league/meeting.ts';
import type { Asked } from './bot-seat.ts';
import { BOT_MEGABYTES, botsOf, type Plan, type Summary } from './plan.ts';
import type { Run } from './simulation.ts';

export type Order =
  | { plan: Plan; run: Omit<Run, 'onProgress' | 'onSlow'> }
  | { meeting: Meeting }
  | { seat: Plan; patience: number }
  | { asked: Asked };

export type Report = { played: number } | { notice: string } | Reply<unknown>;

interface Options extends Pick<Run, 'onProgress' | 'onSlow'> {
  /** As in a league: its output is dropped, and its memory is limited. */
  isEnclosed?: boolean;
}

/** It obeys one order at a time. */
export class BotProcess {
  readonly #child: ChildProcess;
  #waiting?: { resolve: (value: never) => void; reject: (error: Error) => void };
  #end?: Error;
  #lastSeat?: number;

  /** `stopped` begins the error for an end that the process could not explain. */
  constructor(stopped: string, { onProgress, onSlow, isEnclosed }: Options) {
    // The build puts every entry beside this module.
    this.#child = fork(
      new URL('bots.process.js', import.meta.url),
      isEnclosed
        ? {
            stdio: ['ignore', 'ignore', 'ignore', 'ipc', 'pipe'],
            execArgv: [...process.execArgv, `--max-old-space-size=${BOT_MEGABYTES}`],
          }
        : { stdio: ['ignore', 2, 2, 'ipc'] },
    );
    const end = (error: Error): void => this.#waiting?.reject((this.#end ??= error));
    this.#child.on('error', end);
    this.#child.on('exit', (code, signal) => {
      this.#end ??= new Refusal(`${stopped}: it ended with ${signal ?? code}.`);
      end(this.#end);
    });
    this.#child.stdio[TRAIL]?.on('data', (seats: Buffer) => (this.#lastSeat = seats.at(-1)));
    this.#child.on('message', (report: Report) => {
      if ('played' in report) onProgress?.(report.played);
      else if ('notice' in report) onSlow?.(report.notice);
      else if (report.ok) this.#waiting?.resolve(report.value as never);
      else {
        const { code, message } = report;
        this.#waiting?.reject(new Refusal(code === 'failure' ? `${stopped}: ${message}` : message));
      }
    });
  }

  send<Value>(order: Order): Promise<Value> {
    return new Promise((resolve, reject) => {
      if (this.#end) return reject(this.#end);
      this.#waiting = { resolve, reject };
      this.#child.send(order);
    });
  }

  /** Whose bot was the last to have its turn, in a meeting played apart. */
  async lastSeat(): Promise<number | undefined> {
    // The trail has a pipe of its own, which may be read just after the news of the end.
    await setImmediate();
    return this.#lastSeat;
  }

  close(): void {
    this.#child.kill('SIGKILL');
  }
}

export function runWithBots(plan: Plan, { onProgress, onSlow, ...run }: Run): Promise<Summary> {
  const stopped = `The bot ${botsOf(plan).join(' or ')} stopped the simulation`;
  const child = new BotProcess(stopped, { onProgress, onSlow });
  return child.send<Summary>({ plan, run }).finally(() => child.close());
}
