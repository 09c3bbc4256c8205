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

/** Reads "A", "10", "kh" or "K♥". */
export function parseCard(text: string): WantedCard {
  const code = text
    .normalize('NFKC')
    .replace(/\s|\p{Variation_Selector}/gu, '')
    .toUpperCase();
  for (const rank of RANKS) {
    if (code === rank) return { rank };
    const suit = SUITS.find(
      (suit) => code === cardCode({ rank, suit }) || code === rank + SUIT_MARKS[suit],
    );
    if (suit) return { rank, suit };
  }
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
    const card = this.#neededLast(fitting);
    if (!card) throw new Refusal(`The card "${text}" cannot be drawn: none is left in the deck.`);
    return cards.indexOf(card);
  }

  /** A plain "K" must not use up the king of hearts that the list goes on to name. */
  #neededLast(fitting: Card[]): Card | undefined {
    const coming = this.deal.remaining.map(parseCard);
    const neededAt = (card: Card): number => {
      const index = coming.findIndex(({ rank, suit }) => rank === card.rank && suit === card.suit);
      return index < 0 ? coming.length : index;
    };
    return fitting.toSorted((first, second) => neededAt(second) - neededAt(first))[0];
  }
}
