import { BLACKJACK_STEPS, INSURANCE_ANSWERS } from '#shared/games/blackjack/types.ts';
import type { BlackjackAnswer, BlackjackLayout } from '#shared/games/blackjack/types.ts';
import type { BlackjackPosition, BlackjackRules } from '#shared/games/blackjack/types.ts';
import { Refusal } from '#shared/refusal.ts';
import { ACE_POINTS, LOWEST_POINTS, pointsOf } from '#engine/cards/card.ts';
import { byPoints, fullShoe, sizeOf } from '#engine/cards/shoe.ts';
import { checkOneOf } from '#engine/one-of.ts';
import { Hand } from './hand.ts';
import { legalMoves } from './moves.ts';
import { checkRules, TARGET } from './rules.ts';

/** Ten counts, for 2 to ace, of what a shoe holds once these cards, in points, are out of it. */
export function leftAfter(rules: BlackjackRules, seen: readonly number[]): number[] {
  seen.forEach(checkPoints);
  return byPoints(fullShoe(checkRules(rules).decks)).map((most, index) => {
    const points = index + LOWEST_POINTS;
    const shown = seen.filter((card) => card === points).length;
    const name = points === ACE_POINTS ? 'aces' : `cards worth ${points}`;
    if (shown > most) throw new Refusal(`The shoe has only ${most} ${name}, not ${shown}.`);
    return most - shown;
  });
}

function checkPoints(points: number): void {
  if (Number.isInteger(points) && points >= LOWEST_POINTS && points <= ACE_POINTS) return;
  throw new Refusal(`No card is worth ${points}: cards run from 2 to ${ACE_POINTS} points.`);
}

/** Refuses counts that no shoe could have left once the `seen` cards are out. */
export function checkLeft(
  rules: BlackjackRules,
  left: readonly number[],
  seen: readonly number[] = [],
): void {
  const most = leftAfter(rules, seen);
  const fits = (count: number, index: number): boolean =>
    Number.isInteger(count) && count >= 0 && count <= (most[index] as number);
  if (left.length !== most.length || !left.every(fits)) {
    throw new Refusal('The cards left are ten counts, for 2 to ace, that the shoe could hold.');
  }
}

function answersFor(
  position: Omit<BlackjackPosition, 'legal'>,
  hand: Hand,
  isCovered: boolean,
): readonly BlackjackAnswer[] {
  const { rules, step, hands } = position;
  return step === 'insurance' ? INSURANCE_ANSWERS : legalMoves(rules, hand, hands, isCovered);
}

/** Refuses a position in which no player could be. A hand that must stand is one, but is not asked. */
export function checkBlackjackPosition(position: BlackjackPosition): void {
  const { rules, step, hand: cards, up, left, hands, refilled, legal } = position;
  checkOneOf(step, BLACKJACK_STEPS, 'The step');
  [...cards, up].forEach(checkPoints);
  checkLeft(rules, left, refilled ? [] : [...cards, up]);
  if (cards.length < 2) throw new Refusal('A hand has at least two cards.');
  if (!Number.isInteger(hands) || hands < 1 || hands > rules.hands) {
    throw new Refusal(`A seat has 1 to ${rules.hands} hands, not ${hands}.`);
  }
  const hand = Hand.of(cards, 0, hands > 1);
  if (hand.isBust) throw new Refusal(`A hand of ${hand.total} is over ${TARGET}, and has lost.`);
  if (position.total !== hand.total || position.soft !== hand.soft) {
    throw new Refusal(`The hand is a ${hand.soft ? 'soft' : 'hard'} ${hand.total}.`);
  }
  if (hand.wasSplit && cards[0] === ACE_POINTS && cards.length > 2) {
    throw new Refusal('A split ace gets one card only.');
  }
  if (step === 'insurance' && (up !== ACE_POINTS || hand.wasSplit || cards.length > 2)) {
    throw new Refusal('Insurance is offered on the first two cards, against an ace.');
  }
  if (
    ![true, false].some((covered) => answersFor(position, hand, covered).join() === legal.join())
  ) {
    throw new Refusal('Those are not the moves that the rules allow this hand.');
  }
  if (!refilled) checkHiddenCard(position);
}

function checkHiddenCard({ rules, step, up, left }: BlackjackPosition): void {
  if (sizeOf(left) === 0) throw new Refusal('No card is left to be the dealer’s hidden one.');
  const makeBlackjack = left[TARGET - up - LOWEST_POINTS] ?? 0;
  if (rules.peek && step === 'play' && makeBlackjack === sizeOf(left)) {
    throw new Refusal('Every card left gives the dealer a blackjack, so no hand is played.');
  }
}

/** For a seat whose bankroll covers every move. */
export function positionOf(layout: BlackjackLayout): BlackjackPosition {
  const { rules, step = 'play', afterSplit } = layout;
  const [hand, up] = [Hand.of(layout.hand.map(pointsOf), 0, afterSplit), pointsOf(layout.up)];
  const { cards, total, soft } = hand;
  const left = leftAfter(rules, [...cards, up, ...layout.seen.map(pointsOf)]);
  const seen = { rules, step, hand: cards, total, soft, up, left, refilled: false };
  const position = { game: 'blackjack' as const, ...seen, hands: afterSplit ? 2 : 1 };
  return { ...position, legal: answersFor(position, hand, true) };
}

/** It leaves out the shoe, which is never the same twice. */
export function keyOf({ game, rules, hand, up, hands, legal }: BlackjackPosition): string {
  const { decks, soft17, double, doubleAfterSplit, resplitAces, peek } = rules;
  const house = [decks, soft17, double, doubleAfterSplit, rules.hands, resplitAces, peek];
  return [game, house, hand.toSorted((a, b) => a - b), up, hands, legal].join(' ');
}
