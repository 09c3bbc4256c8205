/** Which court figure a computer is, and where that figure's head lies on its card. */
import { cardCode, SUITS, type CardFace } from '#shared/cards.ts';
import { freeName, nameKey } from '#shared/names.ts';

export type Facing = 'left' | 'right';

export const DUKE = 'The Duke';
const STEWARD = 'The Steward';

/** The Duke deals, or whom the table names, unless somebody of that name has a seat. */
export function dealerAt(seats: readonly { name: string }[], usual: string = DUKE): string {
  const taken = seats.map(({ name }) => nameKey(name));
  return [usual, STEWARD].find((name) => !taken.includes(nameKey(name))) ?? freeName(seats);
}

/** The dealers, and the names that computers are given. */
const TITLED: Record<string, CardFace> = {
  [DUKE]: { rank: 'K', suit: 'diamonds' },
  [STEWARD]: { rank: 'K', suit: 'hearts' },
  'The Baron': { rank: 'K', suit: 'spades' },
  'The Countess': { rank: 'Q', suit: 'hearts' },
  'The Marquis': { rank: 'J', suit: 'spades' },
  'The Duchess': { rank: 'Q', suit: 'diamonds' },
  'The Viscount': { rank: 'J', suit: 'hearts' },
  'The Regent': { rank: 'Q', suit: 'spades' },
  'The Earl': { rank: 'K', suit: 'clubs' },
};

/** The middle of each head, across its card, and the way that it looks. */
const HEADS: Record<string, [number, Facing]> = {
  JC: [10, 'right'],
  JD: [-8, 'left'],
  JH: [2, 'left'],
  JS: [14, 'right'],
  QC: [22, 'right'],
  QD: [18, 'left'],
  QH: [4, 'left'],
  QS: [20, 'right'],
  KC: [2, 'left'],
  KD: [0, 'left'],
  KH: [0, 'left'],
  KS: [22, 'right'],
};

/** Any other name has a jack or a queen, and always the same one. */
export function figureOf(name: string): CardFace {
  if (Object.hasOwn(TITLED, name)) return TITLED[name] as CardFace;
  const sum = new TextEncoder().encode(name).reduce((total, byte) => total + byte, 0);
  return { rank: sum & 4 ? 'J' : 'Q', suit: SUITS[sum % SUITS.length] as CardFace['suit'] };
}

export function headOf(figure: CardFace): { middle: number; facing: Facing } {
  const [middle, facing] = HEADS[cardCode(figure)] as [number, Facing];
  return { middle, facing };
}
