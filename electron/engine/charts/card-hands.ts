/** What the charts of games with playing cards share. Cards are in points. */
import { cardCode } from '#shared/cards.ts';
import { LOWEST_POINTS } from '../cards/card.ts';
import { NEW_DECK } from '../cards/deck.ts';
import { sizeOf, type Copies } from '../cards/shoe.ts';
import type { Random } from '../random.ts';
import type { Weighted } from './charting.ts';
import { pick } from './pick.ts';

const CARDS_DEALT = 2;
/** A hand's key has a digit for each kind of card: how many of them it holds. */
const KEY_BASE = 32;

/**
 * Every hand that a player who `draws` so can come to, with its chance, from ten counts for 2 to
 * ace. Each is in an order in which it could be drawn.
 */
export function handsMet(
  left: readonly number[],
  draws: (hand: number[]) => boolean,
): Weighted<number[]>[] {
  const met: Weighted<number[]>[] = [];
  const size = sizeOf(left);
  let drawing = new Map<number, Weighted<number[]>>([[0, { item: [], weight: 1 }]]);
  while (drawing.size > 0) {
    const drawn: typeof drawing = new Map();
    for (const [key, { item, weight }] of drawing) {
      if (item.length >= CARDS_DEALT) met.push({ item, weight });
      if (item.length >= CARDS_DEALT && !draws(item)) continue;
      left.forEach((count, index) => {
        const digit = KEY_BASE ** index;
        const copies = count - (Math.floor(key / digit) % KEY_BASE);
        if (copies === 0) return;
        const hand = drawn.get(key + digit) ?? {
          item: [...item, index + LOWEST_POINTS],
          weight: 0,
        };
        hand.weight += (weight * copies) / (size - item.length);
        drawn.set(key + digit, hand);
      });
    }
    drawing = drawn;
  }
  return met;
}

/** A lone seat's set deal, in faces that `copies` holds. The hidden card is never shown. */
export function setOut(
  { hand, up, hidden }: { hand: readonly number[]; up: number; hidden: number },
  copies: Copies,
  random: Random,
): string[] {
  const left = new Map(NEW_DECK.map((card, index) => [card, copies[index] as number]));
  const dealt = hand.slice(0, CARDS_DEALT);
  if (random.below(2) === 1) dealt.reverse();
  return [...dealt, hidden, up, ...hand.slice(CARDS_DEALT)].map((points) => {
    const fitting = [...left].filter(([card, count]) => card.points === points && count > 0);
    const [card, count] = pick(fitting, random);
    left.set(card, count - 1);
    return cardCode(card);
  });
}
