import { pointsOf } from '#engine/cards/card.ts';
import { byPoints, sizeOf } from '#engine/cards/shoe.ts';
import type { Course, Scene } from '#engine/lessons/lesson.ts';
import { formatChance } from '#shared/advice-text.ts';
import type { Count, ShoeReport } from '#shared/games/blackjack/strategy.ts';
import { formatDollars, MINUS } from '#shared/numbers.ts';
import { countOf, hiLoOf } from '../solver/count.ts';
import { outlookOf } from '../solver/position.ts';
import { COUNTING } from './counting.ts';
import { PLAYING } from './playing.ts';

/**
 * The counter's mean gain and its standard deviation, in dollars over a hundred hands at the usual
 * table. Finding them takes millions of hands, so a test does that, and holds these to the result.
 */
export const COUNTER = { gain: 9, swing: 260 };

const signed = (count: number): string =>
  count === 0 ? '0' : `${count < 0 ? MINUS : '+'}${Math.abs(count)}`;

const countBefore = ({ round }: Scene<'blackjack'>): Count =>
  countOf(byPoints(round.setup.carry.left));

export const blackjackCourse: Course<'blackjack'> = {
  lessons: [...PLAYING, ...COUNTING],

  figures: {
    bust: ({ position }) => formatChance(outlookOf(position).bust),
    dealerBusts: ({ position }) => formatChance(outlookOf(position).dealerBust),
    // The counts end with the tens and the aces.
    tens: ({ position: { left } }) => formatChance((left.at(-2) as number) / sizeOf(left)),
    tag: (_, points) => signed(hiLoOf(Number(points))),
    running(scene) {
      const tags = scene.round.events.map((event) =>
        'card' in event && event.card ? hiLoOf(pointsOf(event.card.rank)) : 0,
      );
      return signed(countBefore(scene).running + sizeOf(tags));
    },
    decks: (scene) => String(countBefore(scene).decksLeft),
    true: (scene) => signed(countBefore(scene).trueCount),
    async edge(scene) {
      const { rules, carry } = scene.round.setup;
      const { value } = (await scene.strategy({ part: 'shoe', rules, carry })) as ShoeReport;
      return formatChance(Math.abs(value), 1);
    },
    counter: (_, name) => formatDollars(COUNTER[name as keyof typeof COUNTER]),
    counterHands: () =>
      Number((100 * (COUNTER.swing / COUNTER.gain) ** 2).toPrecision(1)).toLocaleString('en'),
  },

  examples: [
    { title: 'Closer wins', cards: '7H 5C KD 9S 8D', answers: ['hit', 'stand'] },
    { title: 'An ace drops to 1', cards: 'AH 6C 10D 9S QC', answers: ['hit', 'stand'] },
    { title: 'A blackjack pays more', cards: 'AS KH 10C 8D', answers: [] },
  ],
};
