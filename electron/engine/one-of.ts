import { refuse } from './checks.ts';

/** For words that come from other people's programs, which no compiler has checked. */
export function checkOneOf<Word extends string>(
  word: string,
  words: readonly Word[],
  what: string,
): Word {
  return words.find((each) => each === word) ?? refuse(`${what} is ${words.join(' or ')}`, word);
}
