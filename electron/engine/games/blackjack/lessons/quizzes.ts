/** The counting drills, and the question that the table asks. */
import type { Card } from '#engine/cards/card.ts';
import { NEW_DECK } from '#engine/cards/deck.ts';
import { byPoints } from '#engine/cards/shoe.ts';
import type { Posed, Quiz } from '#engine/lessons/lesson.ts';
import type { Random } from '#engine/random.ts';
import type { CardFace } from '#shared/cards.ts';
import { DECK_SIZE } from '#shared/games/blackjack/counting.ts';
import type { Countdown, CountdownSolution, PlayedShoe } from '#shared/games/blackjack/counting.ts';
import type { BlackjackCarry, Count } from '#shared/games/blackjack/types.ts';
import { countOf } from '../solver/count.ts';

/** A few cards stay down, or the count would be 0. */
const HELD_BACK = 6;

/** Both ends included. */
function between(lowest: number, highest: number, random: Random): number {
  return lowest + random.below(highest - lowest + 1);
}

function shuffled(decks: number, random: Random): Card[] {
  const cards = Array.from({ length: decks }, () => NEW_DECK).flat();
  return [...cards].flatMap(() => cards.splice(random.below(cards.length), 1));
}

/** Of all the other cards. */
function countWith(left: Card[]): Count {
  return countOf(byPoints(NEW_DECK.map((face) => left.filter((card) => card === face).length)));
}

const faceOf = ({ rank, suit }: Card): CardFace => ({ rank, suit });

function countdown(fewest: number, most: number): Quiz<'blackjack'> {
  return {
    length: 1,
    pose(_, random): Posed<Countdown, CountdownSolution> {
      const deck = shuffled(1, random);
      const held = deck.splice(-HELD_BACK);
      const batches: CardFace[][] = [];
      while (deck.length > 0)
        batches.push(deck.splice(0, between(fewest, most, random)).map(faceOf));
      const { running } = countWith(held);
      return {
        shown: { batches },
        solution: { running, held: held.map(faceOf) },
        isRight: ([given]) => given === running,
      };
    },
  };
}

/** A true count passes if it is the real one, or follows from a fair guess at the decks, rounded. */
export function isFairCount(
  given: Pick<Count, 'decksLeft' | 'trueCount'>,
  real: Pick<Count, 'decksLeft' | 'running'>,
  leeway: number,
): boolean {
  if (Math.abs(given.decksLeft - real.decksLeft) > leeway) return false;
  return [given, real].some(
    ({ decksLeft }) => Math.abs(given.trueCount - real.running / decksLeft) < 1,
  );
}

const trueCount: Quiz<'blackjack'> = {
  length: 8,
  pose({ decks }, random): Posed<PlayedShoe, Count> {
    const size = decks * DECK_SIZE;
    // From a quarter of the shoe to five sixths.
    const cardsLeft = between(size / 4, Math.floor((size * 5) / 6), random);
    const count = countWith(shuffled(decks, random).slice(0, cardsLeft));
    const leeway = decks > 2 ? 0.5 : 0.25;
    return {
      shown: { decks, cardsLeft, running: count.running, leeway },
      solution: count,
      isRight: ([decksLeft = NaN, trueCount = NaN]) =>
        isFairCount({ decksLeft, trueCount }, count, leeway),
    };
  },
};

export const QUIZZES = {
  countdown: countdown(1, 1),
  'countdown-several': countdown(2, 4),
  'true-count': trueCount,
};

export function checkCount({ left }: BlackjackCarry): Posed<object, Count> {
  const count = countOf(byPoints(left));
  return { shown: {}, solution: count, isRight: ([given]) => given === count.running };
}
