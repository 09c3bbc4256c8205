/** Runs the built command line, as a person or a script would. `npm test` builds it first. */
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';

export const CHECKOUT = resolve(import.meta.dirname, '../../..');
export const CLI = join(CHECKOUT, 'out/main/cli.js');

/** A folder that no test writes to, so that none can reach a real profile by leaving one out. */
const NO_PROFILE = join(tmpdir(), `goldduke-unused-${process.pid}`);

/** A string of arguments is split at its spaces. */
export function start(args, { profile = NO_PROFILE, ...options } = {}) {
  const words = typeof args === 'string' ? args.split(' ') : args;
  return watch(spawn(process.execPath, [CLI, ...words, '--profile', profile], options));
}

export function watch(child) {
  const seen = { stdout: '', stderr: '' };
  for (const name of ['stdout', 'stderr']) {
    child[name].setEncoding('utf8').on('data', (text) => (seen[name] += text));
  }
  // The program may end before it has read all that it was sent.
  child.stdin.on('error', () => undefined);
  const ended = once(child, 'close').then(([code]) => ({
    code,
    ...seen,
    get json() {
      return seen.stdout
        .split('\n')
        .filter(Boolean)
        .map((line) => JSON.parse(line));
    },
  }));
  const saying = async (text, name = 'stderr') => {
    while (!seen[name].includes(text)) {
      const hasEnded = await Promise.race([once(child[name], 'data').then(() => false), ended]);
      if (hasEnded) throw new Error(`It ended without saying "${text}": ${seen[name]}`);
    }
  };
  return { child, ended, saying };
}

/** `input` is text, or a list of answers. */
export function goldduke(args, { input = '', ...options } = {}) {
  const { child, ended } = start(args, options);
  child.stdin.end(Array.isArray(input) ? input.map((answer) => `${answer}\n`).join('') : input);
  return ended;
}
