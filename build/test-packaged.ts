/** Runs the window's tests on the packaged app, copied outside the checkout, and the installs. */
import { cpSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { flipFuses, FuseV1Options, FuseVersion } from '@electron/fuses';
import { run } from './commands.ts';

const IS_MAC = process.platform === 'darwin';

/** Where electron-builder leaves the app for this machine, and the program inside it. */
function layout(): [folder: string, program: string] {
  const arch = process.arch === 'x64' ? '' : `-${process.arch}`;
  if (IS_MAC) return [`mac${arch}`, 'GoldDuke.app/Contents/MacOS/GoldDuke'];
  if (process.platform === 'win32') return [`win${arch}-unpacked`, 'GoldDuke.exe'];
  return [`linux${arch}-unpacked`, 'goldduke-desktop'];
}

if (!run(['tsx', 'build/package.ts', '--dir'])) process.exit(1);

const [folder, program] = layout();
const copy = mkdtempSync(join(tmpdir(), 'goldduke-app-'));
try {
  cpSync(join('dist', folder), copy, { recursive: true, verbatimSymlinks: true });
  // Playwright attaches through the inspector. The copy differs from a release in this fuse alone.
  await flipFuses(join(copy, program), {
    version: FuseVersion.V1,
    resetAdHocDarwinSignature: IS_MAC,
    [FuseV1Options.EnableNodeCliInspectArguments]: true,
  });
  const env = { GOLDDUKE_APP: join(copy, program) };
  process.exitCode = run(['playwright', 'test', ...process.argv.slice(2)], env) ? 0 : 1;
} finally {
  rmSync(copy, { recursive: true, force: true, maxRetries: 10 });
}
