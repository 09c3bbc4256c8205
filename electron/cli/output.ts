/** Everything that reaches a terminal is cleaned here, so that no text can act as a command to it. */
import { fstatSync, writeFileSync } from 'node:fs';
import { styleText } from 'node:util';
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
export function warn(message: string): void {
  const line = printable(message.trim().replace(/\r?\n/g, ' '));
  const half = LONGEST_WARNING / 2;
  const shown =
    line.length > LONGEST_WARNING ? `${line.slice(0, half)}…${line.slice(-half)}` : line;
  print([`goldduke: ${shown}`], process.stderr);
}
