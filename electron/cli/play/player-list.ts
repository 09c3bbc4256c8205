/** Splits `--players`. Other keyboards' commas and colons are separators, but a name may hold them. */
import { nameKey } from '#shared/names.ts';
import { LONGEST_NAME } from '#host/names.ts';
import { COLON, COMMA } from '../usage.ts';

const BEFORE_MARK = new RegExp(`(?=${COMMA.source}|${COLON.source})`);

export interface Known {
  /** Asked only if a mark could be part of one. */
  savedNames(): Promise<string[]>;
  /** Whether it is a role or a kind of computer. */
  isKind(word: string): boolean;
}

/** Each seat as its name, and then the words that follow it. */
export async function splitPlayers(given: string[], known: Known): Promise<string[][]> {
  const list = given.filter((text) => text.trim() !== '').join(',');
  if (list === '') return [];
  const isPlain = !BEFORE_MARK.test(list.replace(/[,:]/g, ''));
  const saved = new Set(isPlain ? [] : (await known.savedNames()).map(nameKey));
  // Whoever types a plain comma means any other as part of a name.
  const separator = list.includes(',') ? /^,/ : COMMA;
  const seats: string[][] = [];
  // Each part begins with its mark.
  const parts = `,${list}`.split(BEFORE_MARK);
  while (parts.length > 0) {
    const seat = seats.at(-1);
    const [mark, text] = [parts[0]?.[0] ?? '', parts[0]?.slice(1) ?? ''];
    if (!seat || separator.test(mark)) {
      seats.push([parts.splice(0, savedLength(parts, saved)).join('').slice(1)]);
      continue;
    }
    parts.shift();
    if (mark === ':' || (COLON.test(mark) && known.isKind(text))) seat.push(text);
    else seat.push(`${seat.pop()}${mark}${text}`);
  }
  return seats;
}

/** How many parts the longest saved name takes, or one. */
function savedLength(parts: string[], saved: Set<string>): number {
  let [length, name] = [1, ''];
  for (const [index, part] of parts.slice(0, LONGEST_NAME + 1).entries()) {
    if (index > 0 && /^[,:]/.test(part)) break;
    name += part;
    if (saved.has(nameKey(name.slice(1)))) length = index + 1;
  }
  return length;
}
