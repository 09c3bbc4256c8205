/** A night's code: its level, five characters of chance, and two that catch a slip in the others. */
import { Refusal } from '#shared/refusal.ts';
import { msg } from '#shared/words/say.ts';
import { freshSeed, SeededRandom } from '../seeds.ts';

/** Crockford's: it has no I, L, O or U. */
const ALPHABET = '0123456789ABCDEFGHJKMNPQRSTVWXYZ';
const BASE = ALPHABET.length;
const CHANCE = 5;
const LENGTH = 8;
/** The largest prime that two characters can hold. One wrong character, or two swapped, always shows. */
const MODULUS = 1021;

function codeOf(digits: number[]): string {
  const check = digits.reduce((sum, digit) => (sum * 37 + digit) % MODULUS, 1) * 41;
  const all = [...digits, Math.floor((check % MODULUS) / BASE), (check % MODULUS) % BASE];
  return all.map((digit, at) => (at === LENGTH / 2 ? '-' : '') + ALPHABET[digit]).join('');
}

export function freshCode(level: number): string {
  const random = new SeededRandom(freshSeed());
  return codeOf([level, ...Array.from({ length: CHANCE }, () => random.below(BASE))]);
}

/** Forgives case, spaces, dashes, and letters that look like digits. */
export function readCode(typed: string): { code: string; level: number } {
  const plain = typed
    .normalize('NFKC')
    .toUpperCase()
    .replace(/[\s\p{Pd}]/gu, '')
    .replace(/[IL]/g, '1')
    .replace(/O/g, '0')
    .replace(/U/g, 'V');
  const digits = Array.from(plain, (character) => ALPHABET.indexOf(character));
  if (digits.length !== LENGTH || digits.includes(-1)) {
    throw new Refusal(msg('night.run.code.misshapen', { length: LENGTH }));
  }
  const code = codeOf(digits.slice(0, CHANCE + 1));
  if (code.replace('-', '') !== plain) throw new Refusal(msg('night.run.code.mistyped'));
  return { code, level: digits[0] as number };
}
