/** What a whole shoe counts to is known, so the cards left tell the count of those seen. */
import { sizeOf } from '#engine/cards/shoe.ts';
import { centred, deviationOf, HI_LO, meanOver } from '#shared/games/blackjack/count-systems.ts';
import type { CountSystem } from '#shared/games/blackjack/count-systems.ts';
import type { Count } from '#shared/games/blackjack/types.ts';
import { cardWorth, DECK_SIZE, leftInFull, type Left } from './left.ts';

/** For the lessons, which teach no other count. */
export function hiLoOf(points: number): number {
  return HI_LO.tags[cardWorth(points)] as number;
}

export function countOf(left: Left, system: CountSystem = HI_LO): Count {
  const { tags, deckSum } = system;
  const size = sizeOf(left);
  let running = deckSum;
  for (let card = 0; card < tags.length; card++) {
    running -= (tags[card] as number) * (left[card] as number);
  }
  const trueCount = size > 0 ? trueCountAt(system, running, size) : 0;
  return { running, trueCount, decksLeft: size / DECK_SIZE };
}

/** An unbalanced count climbs by itself as cards are dealt. This leaves that climb out. */
export function trueCountAt({ deckSum }: CountSystem, running: number, cardsLeft: number): number {
  return ((running - deckSum) * DECK_SIZE) / cardsLeft + deckSum;
}

/** The average shoe at a true count: each card gives way in proportion to its tag. */
export function shoeAtCount(decks: number, trueCount: number, { tags }: CountSystem = HI_LO): Left {
  const squares = DECK_SIZE * deviationOf(tags) ** 2;
  const full = leftInFull(decks);
  return centred(tags).map(
    (tag, card) => (full[card] as number) * (1 - (tag * trueCount) / squares),
  );
}

/** How closely the tags follow what taking out each card does, from −1 to 1. */
export function correlationOf({ tags }: CountSystem, effects: readonly number[]): number {
  const products = centred(tags).map((tag, card) => tag * (effects[card] as number));
  return meanOver(products) / (deviationOf(tags) * deviationOf(effects));
}
