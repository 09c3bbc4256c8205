import type { Message } from './words/message.ts';
import { msg, say } from './words/say.ts';

export const RANKS = ['2', '3', '4', '5', '6', '7', '8', '9', '10', 'J', 'Q', 'K', 'A'] as const;
export type Rank = (typeof RANKS)[number];

export const SUITS = ['clubs', 'diamonds', 'hearts', 'spades'] as const;
export type Suit = (typeof SUITS)[number];

export const SUIT_MARKS: Record<Suit, string> = {
  clubs: '♣',
  diamonds: '♦',
  hearts: '♥',
  spades: '♠',
};

export interface CardFace {
  rank: Rank;
  suit: Suit;
}

/** How many cards are wanted when one is offered: 1 takes it and 0 declines. */
export type CardAnswer = 0 | 1;

/** For a message that names a card. A language may need the rank, to choose an article. */
export function cardFacts({ rank, suit }: CardFace): { card: Message; rank: Rank } {
  return { card: msg('cards.name', { rank, suit }), rank };
}

/** "Queen of hearts". */
export function cardName(face: CardFace): string {
  return say(cardFacts(face).card);
}

/** For the terminal. A position gives cards as points, and only the ace is worth more than ten. */
export function pointsName(points: number): string {
  return points > 10 ? 'ace' : String(points);
}

/** A card in points, as a chart heads it. */
export function cardMark(points: number): string {
  return points > 10 ? 'A' : String(points);
}

/** "10, 4, 2": the highest first. */
export function cardMarks(cards: readonly number[]): string {
  return cards
    .toSorted((a, b) => b - a)
    .map(cardMark)
    .join(', ');
}

/** "QH", as the history and the command line write a card. */
export function cardCode({ rank, suit }: CardFace): string {
  return rank + suit.charAt(0).toUpperCase();
}

/** The card that `cardCode` wrote. Null for any other text. */
export function faceOf(code: string): CardFace | null {
  const rank = RANKS.find((rank) => rank === code.slice(0, -1));
  const suit = rank && SUITS.find((suit) => cardCode({ rank, suit }) === code);
  return rank && suit ? { rank, suit } : null;
}

/** "Q♥", as its corner shows a card. */
export function cardCorner({ rank, suit }: CardFace): string {
  return rank + SUIT_MARKS[suit];
}

/** "Q♥ 7♠" or "QH 7S", of the cards that are face up. */
export function handText(
  cards: readonly { face: CardFace | null }[],
  write: (face: CardFace) => string = cardCorner,
): string {
  return cards.flatMap(({ face }) => (face ? write(face) : [])).join(' ');
}
