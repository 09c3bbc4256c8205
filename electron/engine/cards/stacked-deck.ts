import { cardCode, RANKS, SUIT_MARKS, SUITS, type Rank, type Suit } from '#shared/cards.ts';
import { Refusal } from '#shared/refusal.ts';
import type { Random, SetDeal } from '../random.ts';
import type { Card } from './card.ts';
import { Deck } from './deck.ts';

export interface WantedCard {
  rank: Rank;
  /** Any suit will do when none is named. */
  suit?: Suit;
}

const SPELLINGS = new Map<string, Readonly<WantedCard>>();
for (const rank of RANKS) {
  SPELLINGS.set(rank, { rank });
  for (const suit of SUITS) {
    const card = { rank, suit };
    SPELLINGS.set(cardCode(card), card).set(rank + SUIT_MARKS[suit], card);
  }
}

/** Reads "A", "10", "T", "kh" or "K♥". */
export function parseCard(text: string): WantedCard {
  const card =
    SPELLINGS.get(text) ??
    SPELLINGS.get(
      text
        .normalize('NFKC')
        .replace(/\s|\p{Variation_Selector}/gu, '')
        .toUpperCase()
        .replace(/^T/, '10'),
    );
  if (card) return card;
  throw new Refusal(
    `"${text}" is not a card: give 2 to 10, J, Q, K or A, with C, D, H or S for a suit if you like.`,
  );
}

/** Deals a set deal's cards in order, and at random once they end. */
export class StackedDeck extends Deck {
  constructor(
    private readonly source: Random,
    private readonly deal: SetDeal,
  ) {
    super(source);
  }

  protected override choose(cards: readonly Card[], top: number): number {
    return top + chooseSetCard(this.deal, cards.slice(top), this.source, 'deck');
  }
}

/** The index of a set deal's next card, among those `left` in the deck or shoe. */
export function chooseSetCard(
  deal: SetDeal,
  left: readonly Card[],
  random: Random,
  holder: 'deck' | 'shoe',
): number {
  const text = deal.take();
  if (text === undefined) return random.below(left.length);
  const coming = deal.peek(left.length).flatMap((text) => (text === null ? [] : parseCard(text)));
  const card = text === null ? anySpare(left, coming, random) : neededLast(left, coming, text);
  if (!card)
    throw new Refusal(`The card "${text}" cannot be drawn: none is left in the ${holder}.`);
  return left.indexOf(card);
}

function fits(card: Card, { rank, suit }: WantedCard): boolean {
  return card.rank === rank && (suit ?? card.suit) === card.suit;
}

/** A plain "K" must not use up the king of hearts that the list names before the cards are out. */
function neededLast(left: readonly Card[], coming: WantedCard[], text: string): Card | undefined {
  const wanted = parseCard(text);
  const neededAt = (card: Card): number => {
    const index = coming.findIndex(({ rank, suit }) => rank === card.rank && suit === card.suit);
    return index < 0 ? coming.length : index;
  };
  return left
    .filter((card) => fits(card, wanted))
    .sort((first, second) => neededAt(second) - neededAt(first))[0];
}

/** Cards that come after the last one `left` are from a fresh shoe, and need no keeping. */
function anySpare(left: readonly Card[], coming: WantedCard[], random: Random): Card | undefined {
  const spare = [...left];
  for (const wanted of coming.slice(0, left.length - 1)) {
    const index = spare.findIndex((card) => fits(card, wanted));
    if (index >= 0) spare.splice(index, 1);
  }
  return spare[random.below(spare.length)];
}
