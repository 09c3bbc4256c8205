import { cardCode, RANKS, SUIT_MARKS, SUITS, type Rank, type Suit } from '#shared/cards.ts';
import { Refusal } from '#shared/refusal.ts';
import type { Random } from '../random.ts';
import type { SetDeal } from '../set-deal.ts';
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

/** Reads "A", "10", "kh" or "K♥". */
export function parseCard(text: string): WantedCard {
  const card =
    SPELLINGS.get(text) ??
    SPELLINGS.get(
      text
        .normalize('NFKC')
        .replace(/\s|\p{Variation_Selector}/gu, '')
        .toUpperCase(),
    );
  if (card) return card;
  throw new Refusal(
    `"${text}" is not a card: give 2 to 10, J, Q, K or A, with C, D, H or S for a suit if you like.`,
  );
}

/** Deals a set deal's cards in order, and at random once they end. */
export class StackedDeck extends Deck {
  constructor(
    random: Random,
    private readonly deal: SetDeal,
  ) {
    super(random);
  }

  protected override choose(cards: readonly Card[], top: number): number {
    const text = this.deal.take();
    if (text === undefined) return super.choose(cards, top);
    const { rank, suit } = parseCard(text);
    const fitting = cards
      .slice(top)
      .filter((card) => card.rank === rank && (suit ?? card.suit) === card.suit);
    const card = this.#neededLast(fitting, cards.length - top);
    if (!card) throw new Refusal(`The card "${text}" cannot be drawn: none is left in the deck.`);
    return cards.indexOf(card);
  }

  /** A plain "K" must not use up the king of hearts that the list names before the deck is out. */
  #neededLast(fitting: Card[], left: number): Card | undefined {
    const coming = this.deal.peek(left).map(parseCard);
    const neededAt = (card: Card): number => {
      const index = coming.findIndex(({ rank, suit }) => rank === card.rank && suit === card.suit);
      return index < 0 ? coming.length : index;
    };
    return fitting.toSorted((first, second) => neededAt(second) - neededAt(first))[0];
  }
}
