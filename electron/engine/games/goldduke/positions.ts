import type { GoldDukeLayout, GoldDukePosition } from '#shared/games/goldduke/types.ts';
import { Refusal } from '#shared/refusal.ts';
import { ACE_POINTS, pointsOf } from '#engine/cards/card.ts';
import { checkList, refuse } from '#engine/checks.ts';
import { CARDS_DEALT, checkTies, isOfferedCard, isOver, SEATS, TARGET } from './rules.ts';
import { CARD_POINTS, countCards, countOf, FULL_DECK, sum } from './counts.ts';

/** Every other seat draws an ace to one under the target. Enough is then left to end the round. */
const MOST_POINTS_SEEN = (SEATS.highest - 1) * (TARGET - 1 + ACE_POINTS);

/** Refuses a position in which no player could be offered a card. */
export function checkGoldDukePosition({ ties, total, hand, up, seen }: GoldDukePosition): void {
  checkTies(ties);
  checkOneDeck([...checkList(hand, 'The hand'), up, ...checkList(seen, 'The cards seen')]);
  if (typeof total !== 'number') refuse('The total is a number', total);
  if (hand.length < CARDS_DEALT) throw new Refusal('A hand has at least two cards.');
  if (total !== sum(hand)) throw new Refusal(`The hand adds up to ${sum(hand)}, not ${total}.`);
  if (isOver(total)) throw new Refusal(`A hand of ${total} is over ${TARGET}, and has lost.`);
  if (!isOfferedCard(total)) throw new Refusal(`A hand of ${total} is offered no card.`);
  if (sum(seen) > MOST_POINTS_SEEN) {
    throw new Refusal(
      `The other seats can show at most ${MOST_POINTS_SEEN} points, not ${sum(seen)}.`,
    );
  }
}

function checkOneDeck(cards: readonly number[]): void {
  for (const points of cards) {
    if (typeof points !== 'number') refuse('A position gives each card in points', points);
    if (!CARD_POINTS.includes(points)) {
      throw new Refusal(`No card is worth ${points}: cards run from 2 to ${ACE_POINTS} points.`);
    }
  }
  const counts = countCards(cards);
  for (const points of CARD_POINTS) {
    const [shown, most] = [countOf(counts, points), countOf(FULL_DECK, points)];
    const name = points === ACE_POINTS ? 'aces' : `cards worth ${points}`;
    if (shown > most) throw new Refusal(`The deck has only ${most} ${name}, not ${shown}.`);
  }
}

/** Whether it is possible is the coach's business. */
export function positionOf({ ties, hand, up, seen }: GoldDukeLayout): GoldDukePosition {
  const points = hand.map(pointsOf);
  const others = seen.map(pointsOf);
  return {
    game: 'goldduke',
    ties,
    total: sum(points),
    hand: points,
    up: pointsOf(up),
    seen: others,
  };
}

export function keyOf({ game, ties, hand, up, seen }: GoldDukePosition): string {
  const sorted = (cards: readonly number[]): string => cards.toSorted((a, b) => a - b).join();
  return [game, ties, sorted(hand), up, sorted(seen)].join(' ').trim();
}
