/**
 * Every hand as a number, and what the engine's own rules and players say of each, in typed arrays.
 * Hands that must play and end alike share a number.
 */
import { BLACKJACK_MOVES, type BlackjackRules } from '#shared/games/blackjack/types.ts';
import { ACE_POINTS } from '#engine/cards/card.ts';
import type { RotePlayer } from '../computers.ts';
import { Hand, legalMoves } from '../hand.ts';
import { dealerDraws, isCharlie, TARGET } from '../rules.ts';
import { CARDS, pointsOfCard } from '../solver/left.ts';

/** A hand's number is a multiple of this, so that adding a card's points gives a place in a table. */
const ROW = ACE_POINTS + 1;
const POINTS = CARDS.map(pointsOfCard);

/** The higher score wins. A hand that is none of these scores its total. */
export const BUST = 0;
const DEALER_BUST = 1;
export const CHARLIE = TARGET + 1;
export const BLACKJACK = TARGET + 2;

/** The hands with no cards: a seat's or the dealer's first, and those that a split begins. */
export const UNSPLIT = 0;
export const SPLIT_WITH_ROOM = ROW;
export const SPLIT_TO_THE_LIMIT = 2 * ROW;

export interface HandTables {
  /** At a hand plus a card, the hand that they make. */
  next: Uint16Array;
  /** At a hand, its score. */
  scores: Uint8Array;
}

export interface DealerTables extends HandTables {
  /** At a hand, 1 if the dealer draws to it. */
  draws: Uint8Array;
}

export interface SeatTables extends HandTables {
  /**
   * At a hand plus the dealer's card, the move's place in `BLACKJACK_MOVES`. There is one such table,
   * as long as `next`, for each of the player's counts.
   */
  moves: Uint8Array;
}

/** A hand, and how many its seat has. */
interface Held {
  hand: Hand;
  hands: number;
}

/** All that the rules or a chart can tell of a hand. */
function keyOf({ hand, hands }: Held, charlie: BlackjackRules['charlie']): string {
  const { cards, size, total, soft, wasSplit } = hand;
  if (hand.isBust) return 'bust';
  const isPair = size === 2 && cards[0] === cards[1];
  const isSplitAce = wasSplit && cards[0] === ACE_POINTS;
  const length = charlie ? size : Math.min(size, 3);
  return [total, soft, length, wasSplit, isSplitAce, isPair, (isPair || size < 2) && hands].join();
}

/** Finds every hand that cards can make of those given, which keep their places at the start. */
function listHands(empty: Held[], rules: BlackjackRules): { all: Held[]; next: Uint16Array } {
  const all = [...empty];
  const numbers = new Map<string, number>();
  const next: number[] = [];
  for (const { hand, hands } of all) {
    const row = new Array<number>(ROW).fill(0);
    for (const points of hand.total < TARGET && !isCharlie(rules, hand) ? POINTS : []) {
      const drawn = { hand: Hand.of([...hand.cards, points], 0, hand.wasSplit), hands };
      const key = keyOf(drawn, rules.charlie);
      if (!numbers.has(key)) numbers.set(key, (all.push(drawn) - 1) * ROW);
      row[points] = numbers.get(key) as number;
    }
    next.push(...row);
  }
  return { all, next: Uint16Array.from(next) };
}

function tableOf(all: Held[], valueOf: (hand: Hand) => number): Uint8Array {
  const table = new Uint8Array(all.length * ROW);
  all.forEach(({ hand }, at) => (table[at * ROW] = valueOf(hand)));
  return table;
}

export function dealerTables(rules: BlackjackRules): DealerTables {
  const empty = { hand: new Hand(0, false), hands: 1 };
  const { all, next } = listHands([empty], { ...rules, charlie: false });
  return {
    next,
    scores: tableOf(all, ({ isBust, isBlackjack, total }) =>
      isBust ? DEALER_BUST : isBlackjack ? BLACKJACK : total,
    ),
    draws: tableOf(all, ({ total, soft }) => Number(dealerDraws(rules, total, soft))),
  };
}

export function seatTables(rules: BlackjackRules, player: RotePlayer): SeatTables {
  const { all, next } = listHands(
    [
      { hand: new Hand(0, false), hands: 1 },
      { hand: new Hand(0, true), hands: rules.hands - 1 },
      { hand: new Hand(0, true), hands: rules.hands },
    ],
    rules,
  );
  const { lowest, highest } = player.counts;
  const moves = new Uint8Array((highest - lowest + 1) * next.length);
  all.forEach(({ hand, hands }, at) => {
    const { cards, total, soft } = hand;
    for (const up of POINTS) {
      const legal = legalMoves(rules, hand, up, hands, true);
      if (cards.length < 2 || legal.length === 1) continue;
      const choice = { rules, hand: cards, total, soft, up, legal };
      for (let count = lowest; count <= highest; count++) {
        const move = BLACKJACK_MOVES.indexOf(player.moveAt(count, choice));
        moves[(count - lowest) * next.length + at * ROW + up] = move;
      }
    }
  });
  const scores = tableOf(all, (hand) =>
    hand.isBust
      ? BUST
      : hand.isBlackjack
        ? BLACKJACK
        : isCharlie(rules, hand)
          ? CHARLIE
          : hand.total,
  );
  return { next, scores, moves };
}
