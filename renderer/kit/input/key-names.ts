import { plainNumber } from '#shared/numbers.ts';

/**
 * The shortcuts that a press may mean, the likeliest first: what the key types, and then what it
 * would type on a US keyboard, where its own layout has no Latin letter or plain digit there.
 */
export function namesOf({ key, code }: Pick<KeyboardEvent, 'key' | 'code'>): string[] {
  if (key === ' ') return [];
  const typed = plainNumber(key).replace('؟', '?');
  const [, digit, letter] = /^(?:Digit(\d)|Key([A-Z]))$/.exec(code) ?? [];
  // Latin layouts move their punctuation onto letters' keys. Greek and Hebrew do so only on Q and W.
  const isPunctuation = /^[!-~]$/.test(key) && letter !== 'Q' && letter !== 'W';
  const isLatin = /^\p{Script=Latin}$/u.test(key) || isPunctuation;
  const placed = digit ?? (isLatin ? undefined : letter);
  return placed && placed !== typed ? [typed, placed] : [typed];
}
