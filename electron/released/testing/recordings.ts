/**
 * The files in `fixtures/` were recorded from release 1.0.0, and are never recorded again: a
 * difference is a broken promise, unless it corrects a wrong result. So that no refactoring can move
 * them along with it, the tests in this folder use the build alone, and import no source.
 */
import { readFileSync } from 'node:fs';
import { expect } from 'vitest';

export function parseLines(text: string) {
  return text.split('\n').flatMap((line) => (line === '' ? [] : [JSON.parse(line)]));
}

export function readRecording(name: string) {
  return parseLines(readFileSync(new URL(`fixtures/${name}.jsonl`, import.meta.url), 'utf8'));
}

function pattern(recorded: unknown, key?: string): unknown {
  // A sentence for people may be reworded.
  if (key === 'reason') return expect.stringMatching(/\S/);
  // Adding the same chances in another order moves the last digits.
  if (typeof recorded === 'number') return expect.closeTo(recorded, 12);
  if (Array.isArray(recorded)) return recorded.map((item) => pattern(item));
  if (typeof recorded !== 'object' || recorded === null) return recorded;
  return Object.fromEntries(Object.entries(recorded).map(([k, value]) => [k, pattern(value, k)]));
}

/** An object may have gained fields. A list must have the same items, in the same order. */
export function expectAsRecorded(actual: unknown[], recorded: unknown[]) {
  expect(actual).toMatchObject(pattern(recorded) as unknown[]);
}
