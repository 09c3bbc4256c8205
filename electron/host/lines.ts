/** Cuts typed or piped input into answers. Unlike `readline`, it never holds a long line whole. */
import { StringDecoder } from 'node:string_decoder';
import { Refusal } from '#shared/refusal.ts';

export const LONGEST_ANSWER = 100;

/** A line may be skipped up to this length. Past it, the input is taken to have no end. */
const LONGEST_LINE = 10_000_000;

export function checkAnswerLength(text: string): void {
  if (text.length <= LONGEST_ANSWER) return;
  throw new Refusal(`An answer has at most ${LONGEST_ANSWER} characters.`);
}

/** Lines come trimmed, and one that is too long for an answer is cut to just too long. */
export class LineSplitter {
  readonly #decoder = new StringDecoder('utf8');
  #kept = '';
  #length = 0;
  #followsReturn = false;

  /** Whether the unfinished line is too long already. */
  get isSkipping(): boolean {
    return this.#length > LONGEST_ANSWER;
  }

  /** Gives the lines that these bytes finish. */
  split(bytes: Buffer): string[] {
    const text = this.#decoder.write(bytes);
    const fresh = this.#followsReturn ? text.replace(/^\n/, '') : text;
    this.#followsReturn = text.endsWith('\r');
    const pieces = fresh.split(/\r\n?|\n/);
    const unfinished = pieces.pop() as string;
    const lines = pieces.map((piece) => this.#finish(piece));
    this.#add(unfinished);
    return lines;
  }

  /** Gives the last line, if it had no line end. */
  end(): string[] {
    const rest = this.#decoder.end();
    return this.#length + rest.length > 0 ? [this.#finish(rest)] : [];
  }

  #add(piece: string): void {
    this.#length += piece.length;
    if (this.#length > LONGEST_LINE) {
      const most = LONGEST_LINE.toLocaleString('en-GB');
      throw new Refusal(`The input has a line of over ${most} characters, so it is not answers.`);
    }
    const line = (this.#kept + piece).trimStart();
    const goesOn = line.trimEnd().length > LONGEST_ANSWER;
    this.#kept = line.slice(0, LONGEST_ANSWER) + (goesOn ? '…' : '');
  }

  #finish(piece: string): string {
    this.#add(piece);
    const line = this.#kept.trimEnd();
    this.#kept = '';
    this.#length = 0;
    return line;
  }
}
