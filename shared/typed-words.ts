/** Words, as people type them. */
import { Refusal } from './refusal.ts';

/** Case, width and surrounding space do not count in a word. */
export function plainWord(text: string): string {
  return text.normalize('NFKC').trim().toLowerCase();
}

export function findWord<Word extends string>(
  text: string,
  words: readonly Word[],
): Word | undefined {
  return words.find((word) => word === plainWord(text));
}

export function isQuit(text: string): boolean {
  return findWord(text, ['q', 'quit']) !== undefined;
}

export function findYes(text: string): boolean | undefined {
  return findWord(text, ['y', 'yes', 'n', 'no'])?.startsWith('y');
}

export function parseYes(text: string): boolean {
  const isYes = findYes(text);
  if (isYes === undefined) throw new Refusal('Answer y or n, or q to leave.');
  return isYes;
}
