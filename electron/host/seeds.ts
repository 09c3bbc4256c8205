/** How a seed becomes random numbers. `docs/fairness.md` is its specification: keep them equal. */
import { createCipheriv, createHash, randomBytes, type Cipher } from 'node:crypto';
import { refuse } from '#engine/checks.ts';
import type { Random } from '#engine/random.ts';

/** 256 bits, as 64 lower-case hexadecimal digits. */
export type Seed = string;

const WORD_BYTES = 4;
const WORD_VALUES = 2 ** 32;

export function freshSeed(): Seed {
  return randomBytes(32).toString('hex');
}

/** A seed is hashed as its 64 characters, so that `printf %s SEED | sha256sum` checks it. */
export function hashOf(content: string | Uint8Array): string {
  return createHash('sha256').update(content).digest('hex');
}

/** Stretches a seed with AES-256 in counter mode, which both Node's and Electron's crypto have. */
export class SeededRandom implements Random {
  readonly #cipher: Cipher;
  readonly #zeros: Uint8Array;
  // Every card reads these, and V8 reads a plain field faster than a private one.
  declare private bytes: DataView;
  declare private readonly end: number;
  declare private next: number;

  /** `batch` is how many numbers are made at a time. It changes the speed, and never the numbers. */
  constructor(seed: Seed, batch: number = 32) {
    this.#cipher = createCipheriv('aes-256-ctr', Buffer.from(seed, 'hex'), Buffer.alloc(16));
    this.#zeros = new Uint8Array(batch * WORD_BYTES);
    this.bytes = new DataView(this.#zeros.buffer);
    this.end = this.#zeros.length;
    this.next = this.end;
  }

  below(bound: number): number {
    if (this.next === this.end) this.refill();
    const word = this.bytes.getUint32(this.next);
    this.next += WORD_BYTES;
    // Told that these are 32-bit integers, V8 divides them as such, several times faster.
    const value = (word % (bound >>> 0)) >>> 0;
    // The last, incomplete run of `bound` words would favour the low values.
    return (word - value) >>> 0 <= -bound >>> 0 ? value : this.below(bound);
  }

  private refill(): void {
    const { buffer, byteOffset, length } = this.#cipher.update(this.#zeros);
    this.bytes = new DataView(buffer, byteOffset, length);
    this.next = 0;
  }
}

/** For programs that bring a seed of their own. Without one, every run differs. */
export function createRandom(seed?: string | number): Random {
  if (!['string', 'number', 'bigint', 'undefined'].includes(typeof seed) || Number.isNaN(seed)) {
    refuse('A seed is a number or text', seed);
  }
  const random = new SeededRandom(seed === undefined ? freshSeed() : hashOf(String(seed)), 1024);
  return {
    below: (bound) =>
      Number.isInteger(bound) && bound >= 1 && bound < WORD_VALUES
        ? random.below(bound)
        : refuse(`A bound is a whole number from 1 to ${WORD_VALUES - 1}`, bound),
  };
}
