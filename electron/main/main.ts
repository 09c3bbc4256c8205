/** The app's life: one instance, one window, and the host behind it. */
import { join } from 'node:path';
import { app, Menu } from 'electron';
import { SIGNAL_CHANNEL } from '../../shared/channels.ts';
import type { Signal } from '../../shared/signals.ts';
import { isAlreadyRunning } from './instance.ts';
import { answerCalls } from './ipc.ts';
import { lockDown } from './lock-down.ts';
import { makeMenu } from './menu.ts';
import { servePage } from './page.ts';
import { bringForward, openWindow } from './window.ts';

const folder = app.getPath('userData');

function start(): void {
  const signal = (message: Signal): void => {
    if (!window.isDestroyed()) window.webContents.send(SIGNAL_CHANNEL, message);
  };
  // The menu goes first, since on Windows and Linux it takes some of the window's height.
  Menu.setApplicationMenu(
    makeMenu({ signal, runFileTask: (task) => void backend.then((ready) => ready.run(task)) }),
  );
  const window = openWindow(folder);
  // The host loads, and the profile opens, while the page's own process is starting.
  const backend = import('./backend.ts').then(({ Backend }) => new Backend(folder, window, signal));
  answerCalls(backend);

  app.on('second-instance', () => bringForward(window));
  app.once('will-quit', (event) => {
    event.preventDefault();
    void backend.then((ready) => ready.close()).finally(() => app.exit());
  });
}

if (isAlreadyRunning(folder)) {
  app.exit();
} else {
  // Chromium's own files would otherwise bury the player's in the save folder.
  app.setPath('sessionData', join(folder, 'chromium'));
  lockDown();
  servePage();
  // Stops Electron building a default menu, only to have it replaced.
  Menu.setApplicationMenu(null);
  // macOS too: with no window there is nothing to do, and the terminal may want the profile.
  app.on('window-all-closed', () => app.quit());
  app.once('ready', start);
}
