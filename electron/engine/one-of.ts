import { Refusal } from '#shared/refusal.ts';

/** For words that come from other people's programs, which no compiler has checked. */
export function checkOneOf<Word extends string>(
  word: string,
  words: readonly Word[],
  what: string,
): Word {
  const known = words.find((each) => each === word);
  if (known === undefined) throw new Refusal(`${what} is ${words.join(' or ')}, not "${word}".`);
  return known;
}
