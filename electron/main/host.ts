import { BroadcastChannel, setEnvironmentData } from 'node:worker_threads';
import { SIGNAL_CHANNEL, type Signal } from '#shared/signals.ts';
import { makeReply } from '#shared/refusal.ts';
import { Thread, type Promised } from '#host/threads/thread.ts';
import type { HostApi } from './host.worker.ts';

export type Host = Promised<HostApi>;

export function startHost(folder: string): Host {
  setEnvironmentData('folder', folder);
  const { api } = new Thread<HostApi>('host');
  // Opens the profile early. If that is refused, the page hears why when it asks for itself.
  void makeReply(() => api.call('room'));
  return api;
}

export function onHostSignal(listener: (signal: Signal) => void): void {
  new BroadcastChannel(SIGNAL_CHANNEL).onmessage = (event) => listener(event.data as Signal);
}
