import { mkdtempSync, rmdirSync } from 'node:fs';
import { join } from 'node:path';
import { app } from 'electron';

/**
 * Whether another window has this save folder, in which case it has been told to come forward.
 * Electron's lock also fails in a full or read-only folder. The window must open then, to say so.
 */
export function isAlreadyRunning(folder: string): boolean {
  return !app.requestSingleInstanceLock() && canWriteIn(folder);
}

function canWriteIn(folder: string): boolean {
  try {
    rmdirSync(mkdtempSync(join(folder, 'probe-')));
    return true;
  } catch {
    return false;
  }
}
