/** Asks on standard error, and reads the answers a line at a time from a terminal or a pipe. */
import { createInterface } from 'node:readline';
import { Refusal } from '#shared/refusal.ts';
import { paintFor, print, printable } from '../output.ts';
import { findWord } from '../usage.ts';

const LONGEST_ANSWER = 100;
const INTERRUPTED = 130;

/** Unwinds the game when its players go: by `q`, Ctrl-C or the end of input. */
export class Leaving extends Error {}

export type Hint = () => Promise<string>;

export class Prompter {
  readonly #isTerminal = Boolean(process.stdin.isTTY && process.stderr.isTTY);
  readonly #paint = paintFor(process.stderr);
  readonly #readline = createInterface({
    input: process.stdin,
    output: process.stderr,
    terminal: this.#isTerminal,
    prompt: '',
    crlfDelay: Infinity,
  });
  /** Made at once, since it is what keeps the lines that arrive before their questions. */
  readonly #lines = this.#readline[Symbol.asyncIterator]();
  #isClosed = false;
  #isInterrupted = false;

  constructor() {
    this.#readline.on('close', () => (this.#isClosed = true));
    // Back from Ctrl-Z, readline stays paused until it prompts.
    this.#readline.on('SIGCONT', () => this.#readline.prompt());
    this.#readline.on('SIGINT', this.#interrupt);
    process.on('SIGINT', this.#interrupt);
  }

  /** Asks until `read` accepts the answer. Its refusals are the explanations. */
  async ask<Value>(question: string, read: (text: string) => Value, hint?: Hint): Promise<Value> {
    for (;;) {
      const text = await this.#nextLine(`${this.#paint('bold', printable(question))} `);
      try {
        if (text.length > LONGEST_ANSWER) {
          throw new Refusal(`An answer has at most ${LONGEST_ANSWER} characters.`);
        }
        if (findWord(text, ['q', 'quit'])) throw new Leaving();
        if (hint && findWord(text, ['?', 'hint'])) this.tell(await hint());
        else return read(text);
      } catch (error) {
        if (!(error instanceof Refusal)) throw error;
        this.tell(error.message);
      }
    }
  }

  tell(sentence: string): void {
    print([this.#paint('yellow', printable(sentence))], process.stderr);
  }

  close(): void {
    this.#readline.close();
    process.off('SIGINT', this.#interrupt);
  }

  async #nextLine(prompt: string): Promise<string> {
    if (this.#isInterrupted) throw new Leaving();
    if (this.#isTerminal && !this.#isClosed) {
      this.#readline.setPrompt(prompt);
      this.#readline.prompt();
    } else {
      process.stderr.write(prompt);
    }
    const line = await this.#lines.next();
    const text = line.done ? '' : line.value.trim();
    // A pipe echoes nothing, and the transcript should read as it would on a terminal.
    if (line.done || !this.#isTerminal) {
      print([printable(text.slice(0, LONGEST_ANSWER))], process.stderr);
    }
    if (line.done) throw new Leaving();
    return text;
  }

  /** A save that is under way finishes and is reported: the game ends at the next question. */
  readonly #interrupt = (): void => {
    this.#isInterrupted = true;
    process.exitCode = INTERRUPTED;
    this.#readline.close();
  };
}
