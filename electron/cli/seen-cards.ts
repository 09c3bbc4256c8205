/** The cards that `advise` is told of. */
import { cardName, SUITS, type Rank } from '#shared/cards.ts';
import { Refusal } from '#shared/refusal.ts';
import { parseCard } from '#engine/cards/stacked-deck.ts';
import { countOf } from './figures.ts';

export function rankOf(text: string): Rank {
  return parseCard(text).rank;
}

/**
 * Refuses what points cannot show: a fifth king in one deck, or a second king of hearts. A 10 with
 * no suit stands for any ten-point card, so those are left for the engine to count.
 */
export function checkCopies(cards: readonly string[], decks: number): void {
  const named = new Map<string, number>();
  const count = (text: string, name: string, most: number): void => {
    named.set(name, (named.get(name) ?? 0) + 1);
    if ((named.get(name) as number) <= most) return;
    const source = decks === 1 ? 'the deck' : countOf(decks, 'deck');
    throw new Refusal(`The card "${text}" cannot be drawn: none is left in ${source}.`);
  };
  for (const text of cards) {
    const { rank, suit } = parseCard(text);
    if (suit) count(text, cardName({ rank, suit }), decks);
    if (suit || rank !== '10') count(text, rank, decks * SUITS.length);
  }
}
