import { h } from 'vue';
import type { ExampleSide } from '#renderer/games/game.ts';
import type { CardFace } from '#shared/cards.ts';
import PlayingCard from '#renderer/kit/art/PlayingCard.vue';

interface Held {
  cards: { face: CardFace | null }[];
  total: number | null;
}

/** An example's two sides, in a game played against the dealer with playing cards. */
export function againstDealer(own: Held[], dealer: Held): ExampleSide[] {
  return [...own, dealer].map((hand) => ({
    name: hand === dealer ? 'Dealer' : 'You',
    cards: hand.cards.map(({ face }) => h(PlayingCard, { card: face })),
    total: String(hand.total),
  }));
}
