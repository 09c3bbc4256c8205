/**
 * A simulation with a bot runs in a process of its own, whose standard output is our standard
 * error. Threads would share the file descriptor, and a bot can write to that directly.
 */
import { fork } from 'node:child_process';
import { Refusal, type Reply } from '#shared/refusal.ts';
import { botsOf, type Plan, type Summary } from './plan.ts';
import type { Run } from './simulation.ts';

export interface Order {
  plan: Plan;
  run: Omit<Run, 'onProgress' | 'onSlow'>;
}

export type Report = { played: number } | { notice: string } | Reply<Summary>;

export function runWithBots(plan: Plan, { onProgress, onSlow, ...run }: Run): Promise<Summary> {
  // The build puts every entry beside this module.
  const child = fork(new URL('bots.process.js', import.meta.url), { stdio: [0, 2, 2, 'ipc'] });
  const stopped = (cause: string): Refusal =>
    new Refusal(`The bot ${botsOf(plan).join(' or ')} stopped the simulation: ${cause}`);
  return new Promise<Summary>((resolve, reject) => {
    child.on('error', reject);
    child.on('exit', (code, signal) => reject(stopped(`it ended with ${signal ?? code}.`)));
    child.on('message', (report: Report) => {
      if ('played' in report) onProgress?.(report.played);
      else if ('notice' in report) onSlow?.(report.notice);
      else if (report.ok) resolve(report.value);
      else
        reject(report.code === 'failure' ? stopped(report.message) : new Refusal(report.message));
    });
    child.send({ plan, run } satisfies Order);
  }).finally(() => child.kill('SIGKILL'));
}
