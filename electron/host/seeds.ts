/** How a seed becomes random numbers. `docs/fairness.md` is its specification: keep them equal. */
import { createCipheriv, createHash, randomBytes, type Cipher } from 'node:crypto';
import type { Random } from '../engine/random.ts';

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
  #words: DataView = new DataView(new ArrayBuffer(0));
  #unread = 0;

  /** `batch` is how many numbers are made at a time. It changes the speed, and never the numbers. */
  constructor(seed: Seed, batch: number = 32) {
    this.#cipher = createCipheriv('aes-256-ctr', Buffer.from(seed, 'hex'), Buffer.alloc(16));
    this.#zeros = new Uint8Array(batch * WORD_BYTES);
  }

  below(bound: number): number {
    for (;;) {
      const word = this.#nextWord();
      const value = word % bound;
      // The last, incomplete run of `bound` words would favour the low values.
      if (word - value <= WORD_VALUES - bound) return value;
    }
  }

  #nextWord(): number {
    if (this.#unread === 0) {
      const bytes = this.#cipher.update(this.#zeros);
      this.#words = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
      this.#unread = bytes.length;
    }
    const word = this.#words.getUint32(this.#zeros.length - this.#unread);
    this.#unread -= WORD_BYTES;
    return word;
  }
}

/** For programs that bring a seed of their own, of any form. Without one, every run differs. */
export function createRandom(seed?: string | number): Random {
  return new SeededRandom(seed === undefined ? freshSeed() : hashOf(String(seed)), 1024);
}
