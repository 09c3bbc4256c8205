import { makeReply } from '#shared/refusal.ts';
import { holdMeeting } from '../league/steward.ts';
import type { Order, Report } from './bot-process.ts';
import { flushOutput } from './bot-watch.ts';
import { runSimulation } from './simulation.ts';
import { TableBot } from './table-bot.ts';

function report(message: Report): void {
  // With a callback, a parent that has gone is no error.
  process.send?.(message, () => undefined);
}

const onProgress = (played: number): void => report({ played });
const onSlow = (notice: string): void => report({ notice });
let seated: TableBot;

function carryOut(order: Order): Promise<unknown> {
  if ('run' in order) return runSimulation(order.plan, { ...order.run, onProgress, onSlow });
  if ('meeting' in order) return holdMeeting(order.meeting, onProgress);
  if ('asked' in order) return seated.ask(order.asked);
  seated = new TableBot(order.seat, { patience: order.patience, onSlow });
  return seated.load();
}

async function obey(order: Order): Promise<void> {
  const reply = await makeReply(() => carryOut(order));
  await flushOutput();
  report(reply);
}

process.on('message', (order: Order) => void obey(order));
// An ordinary exit would wait for a thread that a bot holds.
process.once('disconnect', () => process.kill(process.pid, 'SIGKILL'));
