/** The counting drills, and the question that the table asks. */
import type { Card } from '#engine/cards/card.ts';
import { NEW_DECK } from '#engine/cards/deck.ts';
import { byPoints } from '#engine/cards/shoe.ts';
import type { Posed, Quiz } from '#engine/lessons/lesson.ts';
import type { Random } from '#engine/random.ts';
import type { CardFace } from '#shared/cards.ts';
import { startingCount, systemOf } from '#shared/games/blackjack/count-systems.ts';
import type { CountSystem } from '#shared/games/blackjack/count-systems.ts';
import { DECK_SIZE, type CountAsked, type ShoeMarks } from '#shared/games/blackjack/counting.ts';
import type { Countdown, CountdownSolution, PlayedShoe } from '#shared/games/blackjack/counting.ts';
import type { BlackjackCarry, BlackjackRules, Count } from '#shared/games/blackjack/types.ts';
import { countOf } from '../solver/count.ts';

/** A few cards stay down, or the count would always end alike. */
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
function countWith(left: Card[], system: CountSystem): Count {
  const copies = NEW_DECK.map((face) => left.filter((card) => card === face).length);
  return countOf(byPoints(copies), system);
}

const faceOf = ({ rank, suit }: Card): CardFace => ({ rank, suit });

function countdown(fewest: number, most: number): Quiz<'blackjack'> {
  return {
    length: 1,
    pose(_, random, id): Posed<Countdown, CountdownSolution> {
      const system = systemOf(id);
      const deck = shuffled(1, random);
      const held = deck.splice(-HELD_BACK);
      const batches: CardFace[][] = [];
      while (deck.length > 0)
        batches.push(deck.splice(0, between(fewest, most, random)).map(faceOf));
      const { running } = countWith(held, system);
      return {
        shown: { batches, system: system.id },
        solution: { running, held: held.map(faceOf), end: system.deckSum },
        isRight: ([given]) => given === running,
      };
    },
  };
}

/** A true count passes if it is the real one, or follows from the guess at the decks, rounded. */
export function markShoe(
  [decks = NaN, trueCount = NaN]: readonly number[],
  { running, leeway, cardsLeft }: Pick<PlayedShoe, 'running' | 'leeway' | 'cardsLeft'>,
): ShoeMarks {
  const real = cardsLeft / DECK_SIZE;
  return {
    areDecksRight: Math.abs(decks - real) <= leeway,
    isCountRight:
      running === null || [decks, real].some((left) => Math.abs(trueCount - running / left) < 1),
  };
}

function playedShoe(isMarked: boolean): Quiz<'blackjack'> {
  return {
    length: 8,
    pose({ decks }, random, id): Posed<PlayedShoe, Count> {
      const [system, size] = [systemOf(id), decks * DECK_SIZE];
      // From a quarter of the shoe to five sixths.
      const cardsLeft = between(size / 4, Math.floor((size * 5) / 6), random);
      const count = countWith(shuffled(decks, random).slice(0, cardsLeft), system);
      const leeway = decks > 2 ? 0.5 : 0.25;
      const running = system.isBalanced ? count.running : null;
      const shown = { isMarked, decks, cardsLeft, running, leeway };
      return {
        shown,
        solution: count,
        isRight: (given) => Object.values(markShoe(given, shown)).every(Boolean),
        mark: (given) => markShoe(given, shown),
      };
    },
  };
}

export const QUIZZES = {
  countdown: countdown(1, 1),
  'countdown-several': countdown(2, 4),
  'true-count': playedShoe(true),
  'true-count-by-eye': playedShoe(false),
};

export function checkCount(
  { decks }: BlackjackRules,
  { left }: BlackjackCarry,
  id?: string,
): Posed<CountAsked, Count> & { right: number } {
  const system = systemOf(id);
  const count = countOf(byPoints(left), system);
  return {
    shown: { system: system.id, start: startingCount(system, decks) },
    solution: count,
    right: count.running,
    isRight: ([given]) => given === count.running,
  };
}
