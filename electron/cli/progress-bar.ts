import { paintFor } from './output.ts';

const WIDTH = 30;

/** Shows on a terminal only, and leaves nothing behind. */
export class ProgressBar {
  readonly #stream = process.stderr;
  #percent = -1;

  show(share: number): void {
    const percent = Math.floor(share * 100);
    if (!this.#stream.isTTY || percent === this.#percent) return;
    this.#percent = percent;
    const paint = paintFor(this.#stream);
    const filled = Math.floor(share * WIDTH);
    const bar = paint('yellow', '█'.repeat(filled)) + paint('dim', '░'.repeat(WIDTH - filled));
    this.#stream.write(`\r${bar} ${percent}%`);
  }

  clear(): void {
    if (this.#percent >= 0) this.#stream.write(`\r${' '.repeat(WIDTH + ' 100%'.length)}\r`);
  }
}
