import { homedir } from 'node:os';
import { join } from 'node:path';

/** Electron's user-data folder for the app, worked out here so that the terminal finds it too. */
export function defaultFolder(): string {
  return join(applicationData(), 'GoldDuke');
}

function applicationData(): string {
  const { platform, env } = process;
  if (platform === 'win32') return env.APPDATA || join(homedir(), 'AppData', 'Roaming');
  if (platform === 'darwin') return join(homedir(), 'Library', 'Application Support');
  return env.XDG_CONFIG_HOME || join(homedir(), '.config');
}
