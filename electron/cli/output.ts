/** Everything that reaches a terminal is cleaned here, so that no text can act as a command to it. */
import { fstatSync, writeFileSync } from 'node:fs';
import { styleText } from 'node:util';
import stringWidth from 'string-width';
import type { Message } from '#shared/words/message.ts';
import { say } from '#shared/words/say.ts';
import { CONTROL } from '#host/names.ts';
import { causeOf } from '#host/saves/disk.ts';

const EVERY_CONTROL = new RegExp(CONTROL, 'gu');
const LONGEST_WARNING = 1000;

export type Style = Parameters<typeof styleText>[0];
export type Paint = (style: Style, text: string) => string;

/** Writes control characters as JSON's escapes, so JSON text keeps its meaning. */
export function printable(text: string): string {
  return text.replace(
    EVERY_CONTROL,
    (mark) => `\\u${mark.charCodeAt(0).toString(16).padStart(4, '0')}`,
  );
}

/** Colour is for a terminal only, and `hasColors` knows of `NO_COLOR`. */
export function paintFor(stream: NodeJS.WriteStream): Paint {
  return stream.isTTY && stream.hasColors()
    ? (style, text) => styleText(style, text, { validateStream: false })
    : (_, text) => text;
}

/** False if a pipe has had enough for now. */
export function writeOutput(text: string): boolean {
  const { fd } = process.stdout;
  if (!fstatSync(fd).isFile()) return process.stdout.write(text);
  try {
    // To a file, Node's own stream takes the short write of a full disk for success.
    writeFileSync(fd, text);
    return true;
  } catch (error) {
    throw new Error(`The output is cut short: ${causeOf(error)}.`, { cause: error });
  }
}

/** The lines may hold colour, so text from outside must be `printable` already. */
export function print(lines: string[], stream: NodeJS.WriteStream = process.stdout): void {
  const text = lines.map((line) => `${line}\n`).join('');
  if (stream === process.stdout) writeOutput(text);
  else stream.write(text);
}

export function printJson(value: unknown): void {
  print([printable(JSON.stringify(value))]);
}

/** One line on standard error. Of a long one, both ends are kept: the cause is at one of them. */
export function warn(message: Message | string): void {
  const text = typeof message === 'string' ? message : say(message);
  const line = printable(text.trim().replace(/\r?\n/g, ' '));
  const half = LONGEST_WARNING / 2;
  const shown =
    line.length > LONGEST_WARNING ? `${line.slice(0, half)}…${line.slice(-half)}` : line;
  print([`goldduke: ${shown}`], process.stderr);
}

/** Lines up rows by the width that they take on screen. `alignment` has an l or an r for each column. */
export function columns(alignment: string, rows: string[][]): string[] {
  const widths = Array.from(alignment, (_, column) =>
    Math.max(...rows.map((row) => stringWidth(row[column] ?? ''))),
  );
  const pad = (cell: string, column: number): string => {
    const room = ' '.repeat((widths[column] ?? 0) - stringWidth(cell));
    return alignment[column] === 'r' ? room + cell : cell + room;
  };
  return rows.map((row) => row.map(pad).join('  ').trimEnd());
}

/** "1,000,000". */
export function formatCount(count: number): string {
  return Math.round(count).toLocaleString('en-GB');
}

/** "1 round" or "2,500 rounds". */
export function countOf(count: number, noun: string): string {
  return `${formatCount(count)} ${noun}${count === 1 ? '' : 's'}`;
}

/** A gain per unit bet, with its sign: "+0.0069" or "−0.4191". */
export function formatValue(value: number, decimals: number): string {
  const digits = Math.abs(value).toFixed(decimals);
  return Number(digits) === 0 ? digits : (value < 0 ? '−' : '+') + digits;
}

const BAR_WIDTH = 30;

/** Shows on a terminal only, and leaves nothing behind. */
export class ProgressBar {
  readonly #stream = process.stderr;
  #percent = -1;

  show(share: number): void {
    const percent = Math.floor(share * 100);
    if (!this.#stream.isTTY || percent === this.#percent) return;
    this.#percent = percent;
    const paint = paintFor(this.#stream);
    const filled = Math.floor(share * BAR_WIDTH);
    const bar = paint('yellow', '█'.repeat(filled)) + paint('dim', '░'.repeat(BAR_WIDTH - filled));
    this.#stream.write(`\r${bar} ${percent}%`);
  }

  clear(): void {
    if (this.#percent >= 0) this.#stream.write(`\r${' '.repeat(BAR_WIDTH + ' 100%'.length)}\r`);
  }
}
