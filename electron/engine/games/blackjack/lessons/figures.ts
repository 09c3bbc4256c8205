/** The figures that blackjack's lessons quote. */
import { pointsOf } from '#engine/cards/card.ts';
import { byPoints, sizeOf } from '#engine/cards/shoe.ts';
import type { Figure, Scene } from '#engine/lessons/lesson.ts';
import type { Count, ShoeReport } from '#shared/games/blackjack/types.ts';
import { countOf, hiLoOf } from '../solver/count.ts';
import { outlookOf } from '../solver/position.ts';

/**
 * The counter's mean gain and its standard deviation, in dollars over a hundred hands at the usual
 * table. Finding them takes millions of hands, so a test does that, and holds these to the result.
 */
export const COUNTER = { gain: 9, swing: 260 };

/** How many hands it takes for the gain to match the swing. */
export const counterHands = (): number =>
  Number((100 * (COUNTER.swing / COUNTER.gain) ** 2).toPrecision(1));

export const bust: Figure<'blackjack'> = ({ position }) => outlookOf(position).bust;
export const dealerBusts: Figure<'blackjack'> = ({ position }) => outlookOf(position).dealerBust;

/** The counts end with the tens and the aces. */
export const tens: Figure<'blackjack'> = ({ position: { left } }) =>
  (left.at(-2) as number) / sizeOf(left);

const countBefore = ({ round }: Scene<'blackjack'>): Count =>
  countOf(byPoints(round.setup.carry.left));

export const decks: Figure<'blackjack'> = (scene) => countBefore(scene).decksLeft;
export const trueCount: Figure<'blackjack'> = (scene) => countBefore(scene).trueCount;

export const running: Figure<'blackjack'> = (scene) => {
  const tags = scene.round.events.map((event) =>
    'card' in event && event.card ? hiLoOf(pointsOf(event.card.rank)) : 0,
  );
  return countBefore(scene).running + sizeOf(tags);
};

/** Whoever has it. */
export const edge: Figure<'blackjack'> = async (scene) => {
  const { rules, carry } = scene.round.setup;
  const { value } = (await scene.strategy({ part: 'shoe', rules, carry })) as ShoeReport;
  return Math.abs(value);
};
