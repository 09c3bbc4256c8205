import { describe, expect, it } from 'vitest';
import { cardCode } from '#shared/cards.ts';
import { SetDeal } from '../random.ts';
import { Deck } from './deck.ts';
import { StackedDeck } from './stacked-deck.ts';
import { randomFrom } from '../testing/rounds.ts';

const draw = (deck, count) => Array.from({ length: count }, () => cardCode(deck.nextCard()));
const stacked = (list) => new StackedDeck(randomFrom(1), new SetDeal(list.split(',')));

describe('a deck', () => {
  it('holds 52 different cards, again after each shuffle', () => {
    const deck = new Deck(randomFrom(1));
    const first = draw(deck, 52);
    expect(() => deck.nextCard()).toThrow('empty');
    deck.shuffle();
    const second = draw(deck, 52);
    expect(new Set(first).size).toBe(52);
    expect(second).not.toEqual(first);
    expect(second.toSorted()).toEqual(first.toSorted());
  });

  it('has cards that say their names', () => {
    expect(String(stacked('QH').nextCard())).toBe('Queen of hearts');
  });
});

describe('a stacked deck', () => {
  it('deals its list in any letter case, then the rest of the deck', () => {
    const cards = draw(stacked('as, 10 h ,Kd'), 52);
    expect(cards.slice(0, 3)).toEqual(['AS', '10H', 'KD']);
    expect(new Set(cards).size).toBe(52);
  });

  it('leaves a suit for the card that names it', () => {
    expect(draw(stacked('K,K,K,KC'), 4)).toEqual(['KD', 'KH', 'KS', 'KC']);
  });

  it.each(['A,A,A,A,A', 'KH,KH'])('cannot deal %s', (list) => {
    expect(() => draw(stacked(list), 5)).toThrow('cannot be drawn');
  });

  it.each(['1', '11', 'KX', 'H', ''])('does not take "%s" for a card', (text) => {
    expect(() => stacked(text).nextCard()).toThrow('is not a card');
  });
});
