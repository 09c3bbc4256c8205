/** Electron's security checklist, applied to every session and page that the app will ever make. */
import { app } from 'electron';
import { PAGE_URL } from './page.ts';

/** Must be called before the app is ready. */
export function lockDown(): void {
  // Looking for a proxy is itself a network request on some systems.
  app.commandLine.appendSwitch('no-proxy-server');

  app.on('session-created', (session) => {
    // The spell checker downloads dictionaries even when it is switched off.
    session.setSpellCheckerLanguages([]);
    session.setPermissionRequestHandler((_contents, _permission, grant) => grant(false));
    session.setPermissionCheckHandler(() => false);
    session.on('will-download', (event) => event.preventDefault());
  });

  app.on('web-contents-created', (_event, contents) => {
    contents.setWindowOpenHandler(() => ({ action: 'deny' }));
    contents.on('will-frame-navigate', (event) => {
      const isReload = event.isMainFrame && event.url === PAGE_URL;
      if (!isReload) event.preventDefault();
    });
  });
}
