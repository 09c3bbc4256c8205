/** Asks on standard error, and reads the answers a line at a time from a terminal or a pipe. */
import { createInterface } from 'node:readline';
import { Refusal } from '#shared/refusal.ts';
import { findWord, isQuit } from '#shared/typed-words.ts';
import { checkAnswerLength, LineSplitter } from '#host/lines.ts';
import { paintFor, print, printable } from '../output.ts';

const INTERRUPTED = 130;

/** Unwinds the game when its players go: by `q`, Ctrl-C or the end of input. */
export class Leaving extends Error {}

export type Hint = () => Promise<string>;

async function* pipedLines(): AsyncGenerator<string> {
  const splitter = new LineSplitter();
  try {
    for await (const bytes of process.stdin) yield* splitter.split(bytes as Buffer);
    yield* splitter.end();
  } catch (error) {
    // Ctrl-C closes the input under a question.
    if ((error as NodeJS.ErrnoException).code !== 'ERR_STREAM_PREMATURE_CLOSE') throw error;
  }
}

export class Prompter {
  readonly #paint = paintFor(process.stderr);
  /** Null unless a person is at a terminal. */
  readonly #readline =
    process.stdin.isTTY && process.stderr.isTTY
      ? createInterface({
          input: process.stdin,
          output: process.stderr,
          prompt: '',
          crlfDelay: Infinity,
        })
      : null;
  /** Made at once, since it is what keeps the lines that arrive before their questions. */
  readonly #lines = this.#readline?.[Symbol.asyncIterator]() ?? pipedLines();
  #isClosed = false;
  #isInterrupted = false;

  constructor() {
    this.#readline?.on('close', () => (this.#isClosed = true));
    // Back from Ctrl-Z, readline stays paused until it prompts.
    this.#readline?.on('SIGCONT', () => this.#readline?.prompt());
    this.#readline?.on('SIGINT', this.#interrupt);
    process.on('SIGINT', this.#interrupt);
  }

  /** Asks until `read` accepts the answer. Its refusals are the explanations. */
  async ask<Value>(question: string, read: (text: string) => Value, hint?: Hint): Promise<Value> {
    for (;;) {
      const text = await this.#nextLine(`${this.#paint('bold', printable(question))} `);
      try {
        checkAnswerLength(text);
        if (isQuit(text)) throw new Leaving();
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
    this.#stopReading();
    process.off('SIGINT', this.#interrupt);
  }

  async #nextLine(prompt: string): Promise<string> {
    if (this.#isInterrupted) throw new Leaving();
    if (this.#readline && !this.#isClosed) {
      this.#readline.setPrompt(prompt);
      this.#readline.prompt();
    } else {
      process.stderr.write(prompt);
    }
    const line = await this.#lines.next().catch((error: unknown) => {
      print([''], process.stderr);
      throw error;
    });
    const text = line.done ? '' : line.value.trim();
    // A pipe echoes nothing, and the transcript should read as it would on a terminal.
    if (line.done || !this.#readline) print([printable(text)], process.stderr);
    if (line.done) throw new Leaving();
    return text;
  }

  #stopReading(): void {
    if (this.#readline) this.#readline.close();
    else process.stdin.destroy();
  }

  /** A save that is under way finishes and is reported: the game ends at the next question. */
  readonly #interrupt = (): void => {
    this.#isInterrupted = true;
    process.exitCode = INTERRUPTED;
    this.#stopReading();
  };
}
