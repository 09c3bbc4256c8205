/** Reading arguments. What is wrong with the arguments alone is a usage error, which exits 2. */
import { Refusal } from '#shared/refusal.ts';
import { checkOneOf } from '#engine/one-of.ts';
import { formatCount } from './figures.ts';

export class UsageError extends Error {}

/** For `catch`: a refusal of what `flag` gave becomes a usage error. */
export function blame(flag: string | null, error: unknown): never {
  if (!(error instanceof Refusal)) throw error;
  throw new UsageError(flag ? `${flag}: ${error.message}` : error.message);
}

export function reading<Value>(flag: string | null, read: () => Value): Value {
  try {
    return read();
  } catch (error) {
    return blame(flag, error);
  }
}

export function required<Value>(value: Value | undefined, example: string): Value {
  if (value !== undefined) return value;
  throw new UsageError(`${example.split(' ')[0]} is needed, as in ${example}.`);
}

/** Case, width and surrounding space do not count in a word. */
function plainWord(text: string): string {
  return text.normalize('NFKC').trim().toLowerCase();
}

export function findWord<Word extends string>(
  text: string,
  words: readonly Word[],
): Word | undefined {
  return words.find((word) => word === plainWord(text));
}

export function parseWord<Word extends string>(
  text: string,
  words: readonly Word[],
  what: string,
): Word {
  return findWord(text, words) ?? checkOneOf(text, words, what);
}

/** A flag that is given again adds to its list. */
export function parseList(text: string, earlier: string[] = []): string[] {
  if (text.trim() === '') return earlier;
  return [...earlier, ...text.split(',').map((item) => item.trim())];
}

/** Reads "1000000", "1,000,000", "1_000_000" or "1e6". */
export function parseAmount(text: string, most: number): number {
  const digits = plainWord(text).replace(/(?<=\d)[,_](?=\d{3}(?!\d))/g, '');
  const amount = /^\d+(\.\d+)?(e\d+)?$/.test(digits) ? Number(digits) : NaN;
  if (Number.isInteger(amount) && amount >= 1 && amount <= most) return amount;
  throw new Refusal(`Give a whole number from 1 to ${formatCount(most)}, not "${text}".`);
}
