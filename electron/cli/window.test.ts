import { spawn } from 'node:child_process';
import { chmod, cp, mkdir, realpath, writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { temporaryFolder } from '#host/testing/folders.ts';
import { CLI, watch } from './testing/goldduke.ts';

/** A copy of the build, with these files beside it in place of Electron. */
async function installWith(files) {
  const cwd = await temporaryFolder();
  await cp(dirname(CLI), join(cwd, 'out/main'), { recursive: true });
  for (const [file, text] of Object.entries({ 'package.json': '{"type":"module"}', ...files })) {
    await mkdir(dirname(join(cwd, file)), { recursive: true });
    await writeFile(join(cwd, file), text, { mode: 0o755 });
  }
  return cwd;
}

const open = (options) =>
  watch(spawn(process.execPath, ['out/main/cli.js', '--profile', 'saves'], options)).ended;

async function openWith(files, env = {}) {
  const cwd = await installWith(files);
  return Object.assign(await open({ cwd, env }), { cwd });
}

const CANNOT_DOWNLOAD = {
  'node_modules/electron/index.js': '',
  'node_modules/electron/install.js': 'throw new Error("offline");',
};

test.each([
  ['is not installed', {}, {}],
  ['could not be downloaded', CANNOT_DOWNLOAD, {}],
  ['cannot be started', {}, { ELECTRON_OVERRIDE_DIST_PATH: 'nowhere' }],
])('says when Electron %s, and what to do', async (cause, files, variables) => {
  const { code, stderr } = await openWith(files, variables);
  expect(code).toBe(1);
  expect(stderr).toMatch(/^(goldduke: .*\n)+$/);
  expect(stderr).toMatch(new RegExp(`${cause}.*ELECTRON_OVERRIDE_DIST_PATH`));
});

test.runIf(process.getuid)('names a folder that cannot be written, and the remedy', async () => {
  const cwd = await installWith(CANNOT_DOWNLOAD);
  const folder = join(await realpath(cwd), 'node_modules/electron');
  await chmod(cwd, 0o755);
  await chmod(folder, 0o555);
  // Root may write anywhere.
  const NOBODY = 65_534;
  const { code, stderr } = await open({ cwd, uid: process.getuid() || NOBODY });
  await chmod(folder, 0o755);
  expect(code).toBe(1);
  expect(stderr).toContain(`${folder}, which you cannot write to`);
  expect(stderr).toContain(`sudo "${process.execPath}" "${folder}/install.js"`);
});

describe.runIf(process.platform === 'linux')('with a script for Electron', () => {
  const OVERRIDE = { ELECTRON_OVERRIDE_DIST_PATH: 'runtime' };

  test('passes it the package and the profile, and keeps the sandbox unless root', async () => {
    const files = { 'runtime/electron': '#!/bin/sh\nprintf "%s\\n" $ELECTRON_RUN_AS_NODE "$@"' };
    const { code, stdout, cwd } = await openWith(files, { ...OVERRIDE, ELECTRON_RUN_AS_NODE: '1' });
    const sandbox = process.getuid() === 0 ? ['--no-sandbox'] : [];
    expect(code).toBe(0);
    expect(stdout.trimEnd().split('\n')).toEqual([cwd, `--user-data-dir=${cwd}/saves`, ...sandbox]);
  });

  test('explains its failure where there is no display', async () => {
    const { code, stderr } = await openWith({ 'runtime/electron': '#!/bin/sh\nexit 1' }, OVERRIDE);
    expect({ code, stderr }).toEqual({ code: 1, stderr: expect.stringContaining('no display') });
  });
});
