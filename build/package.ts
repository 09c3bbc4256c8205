/** Makes this system's installers in `dist`. Any arguments go to electron-builder. */
import { existsSync, readFileSync, realpathSync } from 'node:fs';
import { join } from 'node:path';
import electron from 'electron/package.json' with { type: 'json' };
import { run } from './commands.ts';

const SYSTEM_7ZIP = '/usr/bin/7zz';

const runtime = process.env['ELECTRON_OVERRIDE_DIST_PATH'] ?? 'node_modules/electron/dist';
const version = readFileSync(join(runtime, 'version'), 'utf8').trim();
const args = process.argv.slice(2);
const env: NodeJS.ProcessEnv = {};

// A stand-in runtime means that there are no downloads, and only a tar.gz can be made without any.
if (version !== electron.version) {
  console.warn(`Electron ${version} stands in for ${electron.version}: for testing, not release.`);
  if (args.length === 0)
    args.push(...(process.platform === 'linux' ? ['-l', 'tar.gz'] : ['--dir']));
  args.push(`-c.electronDist=${realpathSync(runtime)}`, `-c.electronVersion=${version}`);
  // The usual level takes minutes, which a test build is not worth.
  env['ELECTRON_BUILDER_COMPRESSION_LEVEL'] = '1';
  if (existsSync(SYSTEM_7ZIP)) env['ELECTRON_BUILDER_7ZIP_PATH'] = SYSTEM_7ZIP;
}

process.exitCode = run(['electron-builder', '--publish', 'never', ...args], env) ? 0 : 1;
