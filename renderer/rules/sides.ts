import { h } from 'vue';
import type { CardFace } from '#shared/cards.ts';
import { t } from '#shared/words/say.ts';
import type { ExampleSide } from '#renderer/games/game.ts';
import PlayingCard from '#renderer/kit/art/PlayingCard.vue';

interface Held {
  cards: { face: CardFace | null }[];
  total: number | null;
}

/** An example's two sides, in a game played against the dealer with playing cards. */
export function againstDealer(own: Held[], dealer: Held): ExampleSide[] {
  return [...own, dealer].map((hand) => ({
    name: t(hand === dealer ? 'rules.example.dealer' : 'rules.example.you'),
    cards: hand.cards.map(({ face }) => h(PlayingCard, { card: face })),
    total: String(hand.total),
  }));
}
