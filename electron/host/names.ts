import { nameKey } from '#shared/names.ts';
import { Refusal } from '#shared/refusal.ts';
import { msg } from '#shared/words/say.ts';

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
  if (isTooLong(name)) throw new Refusal(msg('players.nameTooLong', { most: LONGEST_NAME }));
  if (CONTROL.test(name)) throw new Refusal(msg('players.nameControl'));
  if (/[,:]/.test(name)) throw new Refusal(msg('players.nameSeparator'));
  const key = nameKey(name);
  if (key === '') throw new Refusal(msg('players.nameEmpty'));
  const clash = taken.find((other) => nameKey(other) === key);
  if (clash !== undefined) throw new Refusal(msg('players.nameTaken', { name: clash }));
  return name;
}
