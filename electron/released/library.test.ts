import { spawnSync } from 'node:child_process';
import { createRequire } from 'node:module';
import { fileURLToPath } from 'node:url';
import { expect, test } from 'vitest';
import { observe, programsFor } from './testing/programs.mjs';
import { expectAsRecorded, readRecording } from './testing/recordings.ts';

// Node itself loads the build, by the package's name, as it would for a user.
const require = createRequire(import.meta.url);
const library = require('goldduke');

test('every released name is still exported', () => {
  expect(Object.keys(library)).toEqual(expect.arrayContaining(readRecording('exports')[0]));
});

test.each(Object.entries(programsFor(library)))('as released: %s', (name, program) => {
  const recorded = readRecording(`library/${name.toLowerCase().replace(/\W+/g, '-')}`);
  expectAsRecorded(observe(program), recorded);
});

test('a program written against the released types compiles', () => {
  const project = fileURLToPath(new URL('testing/typed', import.meta.url));
  const tsc = [require.resolve('typescript/bin/tsc'), '--project', project];
  const { status, stdout } = spawnSync(process.execPath, tsc, { encoding: 'utf8' });
  expect({ status, stdout }).toEqual({ status: 0, stdout: '' });
});
