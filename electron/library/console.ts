/** The console, read without returning to the event loop: the games' classes wait for each answer. */
import { readSync } from 'node:fs';
import { isatty } from 'node:tty';
import { messageOf, Refusal } from '#shared/refusal.ts';
import { isQuit } from '#shared/typed-words.ts';
import { checkAnswerLength, LineSplitter } from '#host/lines.ts';
import { CONTROL } from '#host/names.ts';

const STDIN = 0;
const RETRY_MS = 20;
const EVERY_CONTROL = new RegExp(CONTROL, 'gu');

const buffer = Buffer.alloc(65_536);
const splitter = new LineSplitter();
const waiting: string[] = [];

/** A name or an answer must not act as a command to the terminal. */
function write(text: string, end: string): void {
  process.stdout.write(text.replace(EVERY_CONTROL, '\uFFFD') + end);
}

export function say(...lines: string[]): void {
  for (const line of lines) write(line, '\n');
}

/** Asks until `read` accepts the answer. Gives null for `q`, and at the end of input. */
export function ask<Value>(question: string, read: (text: string) => Value): Value | null {
  for (;;) {
    write(question, ' ');
    const text = readLine();
    // Only a terminal echoes, and a transcript should read the same from a pipe or a file.
    if (text === null || !isatty(STDIN)) say(text ?? '');
    if (text === null || isQuit(text)) return null;
    try {
      checkAnswerLength(text);
      return read(text);
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      say(error.message);
    }
  }
}

function readLine(): string | null {
  while (waiting.length === 0) {
    // A byte at a time leaves what follows an answer for the rest of the program to read.
    const size = readBytes(splitter.isSkipping ? buffer.length : 1);
    if (size === 0) return splitter.end()[0] ?? null;
    waiting.push(...splitter.split(buffer.subarray(0, size)));
  }
  return waiting.shift() as string;
}

function readBytes(most: number): number {
  for (;;) {
    try {
      return readSync(STDIN, buffer, 0, most, null);
    } catch (error) {
      const { code } = error as NodeJS.ErrnoException;
      // Windows reports the end of a pipe as an error.
      if (code === 'EOF') return 0;
      // Any use of `process.stdin` stops reads from waiting.
      if (code !== 'EAGAIN') throw new Refusal(`The console cannot be read: ${messageOf(error)}`);
      Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, RETRY_MS);
    }
  }
}
