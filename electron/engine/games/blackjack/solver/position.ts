/** What is known of one position, from every card seen. */
import type { Exception } from '#shared/advice.ts';
import type { Outlook } from '#shared/games/blackjack/types.ts';
import type { BlackjackAnswer, BlackjackMove } from '#shared/games/blackjack/types.ts';
import type { BlackjackPosition } from '#shared/games/blackjack/types.ts';
import { sizeOf } from '#engine/cards/shoe.ts';
import { findException } from '#engine/exception.ts';
import type { Valued } from '#engine/solver.ts';
import { INSURANCE_COSTS, INSURANCE_PAYS } from '../rules.ts';
import { countOf } from './count.ts';
import { holdingOf, type Holding } from './holdings.ts';
import { CARDS, cardWorth, chanceOf, couldRunDryInHand, leftInFull, ONE_DECK } from './left.ts';
import { pointsOfCard, TEN, without, type Left } from './left.ts';
import { Play } from './play.ts';
import { Unseen } from './unseen.ts';

/** Insurance is valued apart from the hand, so declining it is worth 0. */
export function valueAnswers(
  position: BlackjackPosition,
  isEndless = false,
): Valued<BlackjackAnswer>[] {
  const { step, legal, left, hands } = position;
  if (step === 'insurance') {
    return legal.map((answer) => ({
      answer,
      value: answer === 'insure' ? insuranceValue(left) : 0,
    }));
  }
  const { holding, unseen } = setUp(position, isEndless);
  const play = Play.best(unseen);
  return legal.map((answer) => ({
    answer,
    value: unseen.value(holding, play.worthOf(holding, answer as BlackjackMove, hands)),
  }));
}

export function outlookOf(position: BlackjackPosition): Outlook {
  const { holding, unseen } = setUp(position);
  const busting = CARDS.filter((card) => !holding.next[card]);
  return {
    ...countOf(position.left),
    bust: sizeOf(busting.map((card) => nextCardChance(unseen, position.left, card))),
    dealerBust: unseen.dealerBust(holding) / unseen.playsOn(holding),
    isEstimate: position.refilled || couldRunDryInHand(position),
  };
}

/** The next card is any but the hidden one, of which a peek has told something. */
function nextCardChance({ rules, completing }: Unseen, left: Left, card: number): number {
  if (sizeOf(left) <= 1) return chanceOf(ONE_DECK, card);
  const hidden = rules.peek && completing !== null ? left.with(completing, 0) : left;
  return ((left[card] as number) - chanceOf(hidden, card)) / (sizeOf(left) - 1);
}

/** The position's hand, and all that it is played against. */
export function setUp(
  position: BlackjackPosition,
  isEndless = false,
): { holding: Holding; unseen: Unseen } {
  const { rules, step, hand, up, shown, left, hands } = position;
  const holding = holdingOf(hand.map(cardWorth));
  const withHand = left.map((count, card) => count + (holding.counts[card] as number));
  // Insurance comes before any peek.
  const soFar = step === 'insurance' ? { ...rules, peek: false } : rules;
  return {
    holding,
    unseen: new Unseen(soFar, cardWorth(up), isEndless ? left : withHand, {
      isEndless,
      wasSplit: hands > 1,
      shown: shown === undefined ? shown : cardWorth(shown),
    }),
  };
}

/** What insuring gains, per unit of the opening bet. The hidden card is one of those left. */
export function insuranceValue(left: Left): number {
  return INSURANCE_COSTS * (chanceOf(left, TEN) * (INSURANCE_PAYS + 1) - 1);
}

/** The chart knows the dealer's card, so that one never makes an exception. */
export function exceptionAt(
  position: BlackjackPosition,
  best: BlackjackAnswer,
  chart: BlackjackAnswer,
): Exception {
  const { rules, hand, up, left } = position;
  const legal = [best, chart];
  if (rules.charlie && best === 'hit' && hand.length > 2 && hand.length + 1 < rules.charlie) {
    // The chart goes by totals, so it misses a Charlie that is some way off. No card is to blame.
    const plain = { ...position, legal, rules: { ...rules, charlie: false as const } };
    if (marginOf(valueAnswers(plain)) <= 0) return { dealt: [], toCome: [] };
  }
  // Only the cards are named, so an endless shoe will do, at a small part of the work.
  const marginIn = (cards: Left): number =>
    marginOf(valueAnswers({ ...position, left: cards, legal }, true));
  const full = without(leftInFull(rules.decks), cardWorth(up));
  const stocks = CARDS.map((card) => {
    return { points: pointsOfCard(card), full: full[card] as number, left: left[card] as number };
  });
  return findException(stocks, marginIn(left), (points) =>
    marginIn(left.map((count, card) => count + Number(card === cardWorth(points)))),
  );
}

function marginOf([better, worse]: Valued<BlackjackAnswer>[]): number {
  return (better?.value as number) - (worse?.value as number);
}
