import { nameKey } from '#shared/names.ts';
import { Refusal } from '#shared/refusal.ts';

export const LONGEST_NAME = 24;

/** One character can be many code units (an emoji family is eleven), but not without end. */
const MOST_CODE_UNITS = LONGEST_NAME * 16;

/** Line separators and the marks that reverse text control a display just as C0 codes do. */
export const CONTROL = /[\p{Cc}\p{Cs}\p{Zl}\p{Zp}\u202A-\u202E\u2066-\u2069]/u;

export function charactersOf(text: string): string[] {
  return Array.from(new Intl.Segmenter().segment(text), ({ segment }) => segment);
}

function isTooLong(name: string): boolean {
  if (name.length <= LONGEST_NAME) return false;
  return name.length > MOST_CODE_UNITS || charactersOf(name).length > LONGEST_NAME;
}

/** Gives the name as it is stored. Commas and colons are the command line's separators. */
export function parseName(text: string, taken: readonly string[] = []): string {
  const name = text.trim().normalize('NFC');
  if (isTooLong(name)) throw new Refusal(`A name has at most ${LONGEST_NAME} characters.`);
  if (CONTROL.test(name)) throw new Refusal('A name cannot hold control characters.');
  if (/[,:]/.test(name)) throw new Refusal('A name cannot hold a comma or a colon.');
  const key = nameKey(name);
  if (key === '') throw new Refusal('Enter a name.');
  const clash = taken.find((other) => nameKey(other) === key);
  if (clash !== undefined) throw new Refusal(`The name ${clash} is taken.`);
  return name;
}
