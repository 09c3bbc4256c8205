import { join } from 'node:path';
import { app, BrowserWindow, dialog, screen, type Size } from 'electron';
import { PAGE_URL } from './page.ts';
import { fitOnScreen, readPlacement, writePlacement } from './placement.ts';

const SMALLEST_PAGE: Size = { width: 1024, height: 680 };

/** The room's own dark, shown until the page first paints. */
const BACKGROUND = '#0b1410';

export function openWindow(folder: string): BrowserWindow {
  const saved = readPlacement(folder);
  const screens = screen.getAllDisplays().map(({ workArea }) => workArea);
  const window = new BrowserWindow({
    ...fitOnScreen(saved?.bounds, screen.getPrimaryDisplay().workArea, screens),
    backgroundColor: BACKGROUND,
    webPreferences: {
      preload: join(import.meta.dirname, '../preload/preload.cjs'),
      contextIsolation: true,
      sandbox: true,
      nodeIntegration: false,
      spellcheck: false,
    },
  });
  loadPage(window);
  keepRoomForPage(window);
  if (saved?.maximised) window.maximize();
  if (saved?.fullScreen) window.setFullScreen(true);

  window.on('close', () =>
    writePlacement(folder, {
      bounds: window.getNormalBounds(),
      maximised: window.isMaximized(),
      fullScreen: window.isFullScreen(),
    }),
  );
  return window;
}

export function bringForward(window: BrowserWindow): void {
  if (window.isDestroyed()) return;
  if (window.isMinimized()) window.restore();
  window.show();
  app.focus({ steal: true });
}

/** A minimum size counts the frame and the menu bar, which differ from system to system. */
function keepRoomForPage(window: BrowserWindow): void {
  const outer = window.getBounds();
  const inner = window.getContentBounds();
  const width = SMALLEST_PAGE.width + outer.width - inner.width;
  const height = SMALLEST_PAGE.height + outer.height - inner.height;
  window.setMinimumSize(width, height);
  if (outer.width < width || outer.height < height) {
    window.setSize(Math.max(outer.width, width), Math.max(outer.height, height));
  }
}

/** The page keeps nothing of its own, so after a crash it is simply loaded again. */
function loadPage(window: BrowserWindow): void {
  const MOST_CRASHES_RUNNING = 3;
  let crashes = 0;
  // A load fails when its process crashes, or the window closes, and neither needs more said.
  const load = (): void => void window.loadURL(PAGE_URL).catch(() => {});

  window.webContents.on('did-finish-load', () => (crashes = 0));
  window.webContents.on('render-process-gone', (_event, { reason }) => {
    // Loading from inside this event can crash the main process too.
    if (++crashes < MOST_CRASHES_RUNNING) return void setImmediate(load);
    dialog.showErrorBox('GoldDuke cannot show its table', `Your game is saved. Cause: ${reason}.`);
    app.quit();
  });
  load();
}
