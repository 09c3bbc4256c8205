import { join } from 'node:path';
import { app, BrowserWindow } from 'electron';
import { PAGE_URL, servePage } from './page.ts';

servePage();
void app.whenReady().then(() => {
  const window = new BrowserWindow({
    width: 1280,
    height: 800,
    useContentSize: true,
    backgroundColor: '#0b1410',
    webPreferences: { preload: join(import.meta.dirname, '../preload/preload.cjs') },
  });
  return window.loadURL(PAGE_URL);
});
