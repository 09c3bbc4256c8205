/** The cards of a position that a player is setting up. */
import { reactive, ref, shallowRef } from 'vue';
import { SUITS, type CardFace, type Rank } from '#shared/cards.ts';

export type Spot = 'hand' | 'up' | 'seen';

interface Laid {
  spot: Spot;
  card: CardFace;
}

export interface LaidCards {
  /** In the order that they were laid. */
  readonly laid: Laid[];
  /** Where the next card goes. */
  readonly spot: Spot;
  /** The position's cards, once there are enough. */
  readonly ranks: { hand: Rank[]; up: Rank; seen: Rank[] } | null;
  cardsAt(spot: Spot): CardFace[];
  /** Those of this rank that are still to be had. */
  left(rank: Rank): CardFace[];
  choose(spot: Spot): void;
  lay(card: CardFace): void;
  takeBack(card?: CardFace): void;
  clear(): void;
}

export function layCards(decks: () => number): LaidCards {
  const laid = shallowRef<Laid[]>([]);
  const spot = ref<Spot>('hand');

  const cardsAt = (wanted: Spot): CardFace[] =>
    laid.value.filter(({ spot }) => spot === wanted).map(({ card }) => card);
  const ranksAt = (spot: Spot): Rank[] => cardsAt(spot).map(({ rank }) => rank);

  /** Each rank begins at another suit, for variety. */
  function left(rank: Rank): CardFace[] {
    const first = rank.charCodeAt(0) % SUITS.length;
    const suits = [...SUITS.slice(first), ...SUITS.slice(0, first)];
    const taken = laid.value.filter(({ card }) => card.rank === rank);
    return Array.from({ length: decks() }, (_, deck) =>
      suits
        .filter((suit) => taken.filter(({ card }) => card.suit === suit).length <= deck)
        .map((suit) => ({ rank, suit })),
    ).flat();
  }

  function lay(card: CardFace): void {
    laid.value = [...laid.value, { spot: spot.value, card }];
    const needsDealer = cardsAt('hand').length === 2 && cardsAt('up').length === 0;
    if (spot.value !== 'seen') spot.value = needsDealer && spot.value === 'hand' ? 'up' : 'hand';
  }

  function takeBack(card: CardFace | undefined = laid.value.at(-1)?.card): void {
    spot.value = laid.value.find((each) => each.card === card)?.spot ?? spot.value;
    laid.value = laid.value.filter((each) => each.card !== card);
  }

  return reactive({
    ...{ laid, spot, cardsAt, left, lay, takeBack },
    get ranks() {
      const [hand, [up]] = [ranksAt('hand'), ranksAt('up')];
      return hand.length >= 2 && up ? { hand, up, seen: ranksAt('seen') } : null;
    },
    choose: (chosen: Spot) => void (spot.value = chosen),
    clear: () => void ([laid.value, spot.value] = [[], 'hand']),
  });
}
