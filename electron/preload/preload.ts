/** All that the page can reach: one function for each call in the bridge's table, and signals. */
import { contextBridge, ipcRenderer, webFrame } from 'electron';
import type { Bridge, CallName } from '#shared/bridge.ts';
import { CALL_CHANNEL, SIGNAL_CHANNEL, type Signal } from '#shared/signals.ts';

/** Filled in by the build, from the table. */
declare const CALL_NAMES: CallName[];

const calls = Object.fromEntries(
  CALL_NAMES.map((name) => [
    name,
    (input: unknown) => ipcRenderer.invoke(CALL_CHANNEL, name, input),
  ]),
) as Omit<Bridge, 'onSignal'>;

// eslint-disable-next-line no-restricted-syntax -- This is the program's name.
contextBridge.exposeInMainWorld('goldduke', {
  ...calls,
  onSignal(listener): void {
    ipcRenderer.on(SIGNAL_CHANNEL, (_event, signal: Signal) => listener(signal));
  },
} satisfies Bridge);

// The page's own locale is the display language, which need not be how the system writes dates.
const dateLocale = process.argv.find((arg) => arg.startsWith('--date-locale='))?.split('=')[1];
contextBridge.exposeInMainWorld('dateLocale', dateLocale);

// To CSS, zoom looks like a smaller window. The room's sizes need to tell the two apart.
for (const event of ['DOMContentLoaded', 'resize']) {
  addEventListener(event, () =>
    document.documentElement.style.setProperty('--zoom', String(webFrame.getZoomFactor())),
  );
}
