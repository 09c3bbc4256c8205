/** The host's own thread. It loads while Chromium starts, and its saves never hold up the window. */
import { BroadcastChannel, getEnvironmentData } from 'node:worker_threads';
import { CALLS, type CallName } from '#shared/bridge.ts';
import { SIGNAL_CHANNEL } from '#shared/signals.ts';
import { Refusal } from '#shared/refusal.ts';
import { serve } from '#host/threads/thread.ts';
import { createService } from '#host/service.ts';

const signals = new BroadcastChannel(SIGNAL_CHANNEL);
const { calls, ...service } = createService({
  folder: getEnvironmentData('folder') as string,
  onSignal: (signal) => signals.postMessage(signal),
});

function isCallName(name: unknown): name is keyof typeof calls {
  return typeof name === 'string' && Object.hasOwn(calls, name);
}

function checkInput(name: CallName, input: unknown): unknown {
  const parsed = CALLS[name].input.safeParse(input);
  if (!parsed.success) {
    const [issue] = parsed.error.issues;
    const field = [name, ...(issue?.path ?? [])].join('.');
    throw new Refusal(`GoldDuke did not understand ${field}. ${issue?.message}.`);
  }
  return parsed.data;
}

/** Both arguments come from the page, so neither is trusted. */
function call(name: unknown, input?: unknown): unknown {
  if (!isCallName(name)) throw new Refusal('There is no such call.');
  return calls[name](checkInput(name, input) as never);
}

const api = { ...service, call, checkInput };
export type HostApi = typeof api;

serve(api);
