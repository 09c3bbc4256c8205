/** Opens the desktop app from the installed package. */
import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { accessSync, constants, existsSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname, join, resolve } from 'node:path';
import { warn } from './output.ts';

const PROGRAM = process.platform === 'darwin' ? 'Electron.app/Contents/MacOS/Electron' : 'electron';
const OTHER_WAYS =
  'Set ELECTRON_OVERRIDE_DIST_PATH to a folder that holds Electron, or play here with "goldduke play".';

const load = createRequire(import.meta.url);

function electronPackage(): string {
  try {
    return dirname(load.resolve('electron'));
  } catch {
    throw new Error(`The window needs the electron package, which is not installed. ${OTHER_WAYS}`);
  }
}

/** After an install by root, the package's folder is not the player's to write. */
function download(folder: string): void {
  const installer = join(folder, 'install.js');
  try {
    accessSync(folder, constants.W_OK);
  } catch {
    throw new Error(
      `Electron has yet to be downloaded into ${folder}, which you cannot write to. Run this once: sudo "${process.execPath}" "${installer}"`,
    );
  }
  warn('Downloading Electron, which the window needs. This happens once.');
  const { status } = spawnSync(process.execPath, [installer]);
  if (status !== 0) throw new Error(`Electron could not be downloaded. ${OTHER_WAYS}`);
}

function electronBinary(): string {
  const override = process.env['ELECTRON_OVERRIDE_DIST_PATH'];
  if (override) return join(override, PROGRAM);
  const folder = electronPackage();
  // Loading the package would download the binary too, but with a stack trace if it could not.
  if (!existsSync(join(folder, 'path.txt'))) download(folder);
  return load('electron') as string;
}

/** Waits until the window is closed. With no folder, it uses its usual one. */
export async function openWindow(folder: string | null): Promise<void> {
  const binary = electronBinary();
  const args = [
    // The build puts this module in `out/main`.
    resolve(import.meta.dirname, '../..'),
    ...(folder ? [`--user-data-dir=${folder}`] : []),
    // Chromium's sandbox refuses to run as root. Nobody else goes without it.
    ...(process.getuid?.() === 0 ? ['--no-sandbox'] : []),
  ];
  // Some editors' terminals set this, and Electron would then behave as plain Node.
  const env = { ...process.env, ELECTRON_RUN_AS_NODE: undefined };
  const app = spawn(binary, args, { stdio: 'inherit', env });
  for (const signal of ['SIGINT', 'SIGTERM'] as const) process.on(signal, () => app.kill(signal));
  const [code, signal] = await once(app, 'exit').catch((error: NodeJS.ErrnoException) => {
    throw new Error(`Electron cannot be started at ${binary} (${error.code}). ${OTHER_WAYS}`);
  });
  if (code !== 0 && !app.killed) throw new Error(explainFailure(String(signal ?? `code ${code}`)));
}

function explainFailure(ending: string): string {
  const { DISPLAY, WAYLAND_DISPLAY } = process.env;
  return process.platform === 'linux' && !DISPLAY && !WAYLAND_DISPLAY
    ? 'There is no display to open the window on. Play here with "goldduke play".'
    : `The window ended with ${ending}.`;
}
