/** Cards for the counting drills, and how their answers are read. The engine does the counting. */
import { RANKS, SUITS, type CardFace } from '#shared/cards.ts';
import type { BlackjackCarry } from '#shared/games/blackjack/types.ts';
import { plainNumber } from '#shared/numbers.ts';

/** In the order of a carry's counts. */
const DECK: CardFace[] = SUITS.flatMap((suit) => RANKS.map((rank) => ({ rank, suit })));
export const DECK_SIZE = DECK.length;

/** Both ends included. No money rides on these cards, so they need no seed. */
export function between(lowest: number, highest: number): number {
  return lowest + Math.floor(Math.random() * (highest - lowest + 1));
}

export function shuffled(decks: number): CardFace[] {
  const cards = Array.from({ length: decks }, () => DECK).flat();
  return Array.from(cards, () => null).flatMap(() => cards.splice(between(0, cards.length - 1), 1));
}

/** The shoe that holds just these of `shuffled`'s cards. */
export function carryOf(cards: CardFace[]): BlackjackCarry {
  return { left: DECK.map((face) => cards.filter((card) => card === face).length) };
}

/** Reads "+3", "−2", "2,5" or "2½". Null if it is no number. */
export function readNumber(text: string): number | null {
  const plain = plainNumber(text.replace('½', '.5')).replace(',', '.').replaceAll(' ', '');
  return /^[+-]?(\d+\.?\d*|\.\d+)$/.test(plain) ? Number(plain) : null;
}

/** How far off an eye may be: half a deck, or a quarter where there are few. */
export function leewayOf(decks: number): number {
  return decks > 2 ? 0.5 : 0.25;
}

/** A true count passes if it is the real one, or follows from a fair guess at the decks, rounded. */
export function isFairCount(
  given: { decksLeft: number; trueCount: number },
  real: { decksLeft: number; running: number },
  decks: number,
): boolean {
  if (Math.abs(given.decksLeft - real.decksLeft) > leewayOf(decks)) return false;
  return [given, real].some(
    ({ decksLeft }) => Math.abs(given.trueCount - real.running / decksLeft) < 1,
  );
}
