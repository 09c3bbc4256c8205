/** The app's life: one instance, one window, and the host behind it. */
import { join } from 'node:path';
import { app, Menu, nativeTheme } from 'electron';
import { SIGNAL_CHANNEL } from '#shared/channels.ts';
import type { Signal } from '#shared/signals.ts';
import { FileTasks } from './file-tasks.ts';
import { onHostSignal, startHost, type Host } from './host.ts';
import { isAlreadyRunning } from './instance.ts';
import { answerCalls } from './ipc.ts';
import { lockDown } from './lock-down.ts';
import { makeMenu } from './menu.ts';
import { servePage } from './page.ts';
import { bringForward, openWindow } from './window.ts';

const folder = app.getPath('userData');

function start(host: Host): void {
  const signal = (message: Signal): void => {
    if (!window.isDestroyed()) window.webContents.send(SIGNAL_CHANNEL, message);
  };
  // The frame and the menus are dark like the room, whatever the desktop's theme.
  nativeTheme.themeSource = 'dark';
  // The menu goes first, since on Windows and Linux it takes some of the window's height.
  Menu.setApplicationMenu(makeMenu({ signal, runFileTask: (task) => void files.run(task) }));
  const window = openWindow(folder);
  const files = new FileTasks(folder, window, host);
  answerCalls(host, files);
  onHostSignal(signal);

  app.on('second-instance', () => bringForward(window));
  app.once('will-quit', (event) => {
    event.preventDefault();
    void host.close().finally(() => app.exit());
  });
}

if (isAlreadyRunning(folder)) {
  app.exit();
} else {
  const host = startHost(folder);
  // Chromium's own files would otherwise bury the player's in the save folder.
  app.setPath('sessionData', join(folder, 'chromium'));
  // On Linux the menu bar takes GTK's colours, whatever `nativeTheme` says. Every GTK has this theme.
  process.env['GTK_THEME'] ??= 'Adwaita:dark';
  lockDown();
  servePage();
  // Stops Electron building a default menu, only to have it replaced.
  Menu.setApplicationMenu(null);
  // macOS too: with no window there is nothing to do, and the terminal may want the profile.
  app.on('window-all-closed', () => app.quit());
  app.once('ready', () => start(host));
}
