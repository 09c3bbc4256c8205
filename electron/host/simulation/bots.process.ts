import { makeReply } from '#shared/refusal.ts';
import type { Order, Report } from './bot-process.ts';
import { flushOutput } from './bots.ts';
import { runSimulation } from './simulation.ts';

function report(message: Report): void {
  // With a callback, a parent that has gone is no error.
  process.send?.(message, () => undefined);
}

async function obey({ plan, run }: Order): Promise<void> {
  const reply = await makeReply(() =>
    runSimulation(plan, {
      ...run,
      onProgress: (played) => report({ played }),
      onSlow: (notice) => report({ notice }),
    }),
  );
  await flushOutput();
  report(reply);
}

process.once('message', (order: Order) => void obey(order));
// An ordinary exit would wait for a thread that a bot holds.
process.once('disconnect', () => process.kill(process.pid, 'SIGKILL'));
