/** The GoldDuke position that a player is setting up. It is kept between visits. */
import { defineStore } from 'pinia';
import { ref, shallowRef } from 'vue';
import { rulesInForce } from '#renderer/stores/room.ts';
import { cardCode, SUITS, type CardFace, type Rank } from '#shared/cards.ts';

export type Place = 'hand' | 'up' | 'seen';

interface Laid {
  place: Place;
  card: CardFace;
}

export const usePosition = defineStore('position', () => {
  const ties = ref(rulesInForce('goldduke').ties);
  /** In the order that they were laid. */
  const laid = shallowRef<Laid[]>([]);
  /** Where the next card goes. */
  const place = ref<Place>('hand');

  function cardsAt(wanted: Place): CardFace[] {
    return laid.value.filter(({ place }) => place === wanted).map(({ card }) => card);
  }

  /** Those of this rank that are still in the deck. Each rank begins at another suit, for variety. */
  function left(rank: Rank): CardFace[] {
    const taken = new Set(laid.value.map(({ card }) => cardCode(card)));
    const first = rank.charCodeAt(0) % SUITS.length;
    return [...SUITS.slice(first), ...SUITS.slice(0, first)]
      .map((suit) => ({ rank, suit }))
      .filter((card) => !taken.has(cardCode(card)));
  }

  /** The dealer shows one card, so a second replaces it. */
  function lay(card: CardFace): void {
    const kept = laid.value.filter((each) => each.place !== 'up' || place.value !== 'up');
    laid.value = [...kept, { place: place.value, card }];
    const needsDealer = cardsAt('hand').length === 2 && cardsAt('up').length === 0;
    if (place.value !== 'seen') place.value = needsDealer && place.value === 'hand' ? 'up' : 'hand';
  }

  function takeBack(card: CardFace | undefined = laid.value.at(-1)?.card): void {
    place.value = laid.value.find((each) => each.card === card)?.place ?? place.value;
    laid.value = laid.value.filter((each) => each.card !== card);
  }

  function clear(): void {
    [laid.value, place.value] = [[], 'hand'];
  }

  return { ties, laid, place, cardsAt, left, lay, takeBack, clear };
});
