import { SUIT_MARKS, type CardFace } from '#shared/cards.ts';
import type { Holder } from '#shared/round.ts';
import type { Style } from '../output.ts';

export interface ShownCard {
  text: string;
  style: Style;
}

/** One line of the table. A seat with several hands has a line for each. */
export interface CardRow {
  holder: Holder;
  /** In the game's own units. */
  total: number;
  over: boolean;
  cards: ShownCard[];
  /** Follows the cards: "soft, doubled, $20". */
  note?: string;
  /** It is not in play, even on its seat's turn. */
  isWaiting?: boolean;
}

export const RED: Style = ['bgWhiteBright', 'red'];
export const BLUE: Style = ['bgWhiteBright', 'blue'];
const BLACK: Style = ['bgWhiteBright', 'black'];

/** Null is a card that lies face down. */
export function playingCard(face: CardFace | null): ShownCard {
  if (!face) return { text: '??', style: ['bgBlue', 'whiteBright'] };
  const isRed = face.suit === 'diamonds' || face.suit === 'hearts';
  return { text: face.rank + SUIT_MARKS[face.suit], style: isRed ? RED : BLACK };
}
