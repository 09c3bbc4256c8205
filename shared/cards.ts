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

const SPOKEN_RANKS: Partial<Record<Rank, string>> = { J: 'Jack', Q: 'Queen', K: 'King', A: 'Ace' };

/** "Queen of hearts". */
export function cardName({ rank, suit }: CardFace): string {
  return `${SPOKEN_RANKS[rank] ?? rank} of ${suit}`;
}

/** A position gives cards as points, and only the ace is worth more than ten. */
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

/** "Q♥ 7♠", of the cards that are face up. */
export function handText(cards: readonly { face: CardFace | null }[]): string {
  return cards.flatMap(({ face }) => (face ? face.rank + SUIT_MARKS[face.suit] : [])).join(' ');
}
