import { spawnSync } from 'node:child_process';
import { cpSync, mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { describe, expect, onTestFinished, test } from 'vitest';
import { expectAsRecorded, parseLines, readRecording } from './testing/recordings.ts';

const CLI = fileURLToPath(new URL('../../out/main/cli.js', import.meta.url));
const TESTING = fileURLToPath(new URL('testing', import.meta.url));

/** A copy of a format 1 folder, in which a round is open. */
function savedFolder() {
  const folder = mkdtempSync(join(tmpdir(), 'goldduke-released-'));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  cpSync(join(TESTING, 'fixtures/format-1'), folder, { recursive: true });
  return folder;
}

/** Each word of `typed` is a line of input. */
function run(command, typed = '', folder = savedFolder()) {
  return spawnSync(process.execPath, [CLI, ...command.split(' '), '--profile', folder], {
    cwd: TESTING,
    input: typed && `${typed.replaceAll(' ', '\n')}\n`,
    encoding: 'utf8',
    timeout: 100_000,
  });
}

const casesOf = (name) => readRecording(name).map((line) => [line.command, line]);

describe.each(['play', 'advise', 'simulate', 'profile'])('the released JSON: %s', (name) => {
  test.each(casesOf(name))('%s', (command, { typed, json }) => {
    const { status, stdout, stderr } = run(command, typed);
    expect(status, stderr).toBe(0);
    const lines = parseLines(stdout);
    expectAsRecorded(lines, json);
    if (name === 'simulate') expect(lines[0].roundsPerSecond).toBeGreaterThan(0);
  });
});

test.each(casesOf('errors'))('the released exit code: %s', (command, { exit }) => {
  expect(run(command)).toMatchObject({
    status: exit,
    stdout: '',
    stderr: expect.stringMatching(/\S/),
  });
});

test('history --csv keeps its rows and columns, and may gain columns at the end', () => {
  const cells = (csv) => csv.split('\n').map((row) => row.split(','));
  const recorded = cells(readFileSync(join(TESTING, 'fixtures/history.csv'), 'utf8'));
  const { status, stdout } = run('history --csv');
  expect(status).toBe(0);
  expect(cells(stdout).map((row) => row.slice(0, recorded[0].length))).toEqual(recorded);
});

test('verify exits 0 on a sound folder, and 1 once its history is gone', () => {
  const folder = savedFolder();
  expect(run('verify', '', folder).status).toBe(0);
  rmSync(join(folder, 'history/000001.jsonl'));
  expect(run('verify', '', folder).status).toBe(1);
});

test('--version prints the number alone', () => {
  expect(run('--version')).toMatchObject({
    status: 0,
    stdout: expect.stringMatching(/^\d+\.\d+\.\d+\S*\n$/),
  });
});
