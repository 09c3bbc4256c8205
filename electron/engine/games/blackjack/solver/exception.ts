import { findException } from '#engine/exception.ts';
import type { Exception } from '#shared/advice.ts';
import type { BlackjackAnswer, BlackjackPosition } from '#shared/games/blackjack/types.ts';
import { CARDS, cardWorth, leftInFull, pointsOfCard, without, type Left } from './left.ts';
import { valueAnswers } from './position.ts';

/** The chart knows the dealer's card, so that one never makes an exception. */
export function exceptionAt(
  position: BlackjackPosition,
  best: BlackjackAnswer,
  chart: BlackjackAnswer,
): Exception {
  const { rules, up, left } = position;
  const marginIn = (cards: Left): number => {
    const [better, worse] = valueAnswers({ ...position, left: cards, legal: [best, chart] });
    return (better?.value as number) - (worse?.value as number);
  };
  const full = without(leftInFull(rules.decks), cardWorth(up));
  const stocks = CARDS.map((card) => {
    return { points: pointsOfCard(card), full: full[card] as number, left: left[card] as number };
  });
  return findException(stocks, marginIn(left), (points) =>
    marginIn(left.map((count, card) => count + Number(card === cardWorth(points)))),
  );
}
