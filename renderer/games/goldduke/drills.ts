import { LAST_HANDS_DRILL } from '#renderer/learn/last-hands/topic.ts';
import { msg } from '#shared/words/say.ts';
import type { GameUi } from '../game.ts';

export const goldDukeDrills: GameUi<'goldduke'>['drills'] = {
  hasExceptions: true,
  sharpening: [LAST_HANDS_DRILL],
  parts: [
    {
      id: 'low',
      name: msg('goldduke.drill.low'),
      note: msg('goldduke.drill.low.note'),
      cards: [
        { rank: '3', suit: 'clubs' },
        { rank: '7', suit: 'hearts' },
      ],
    },
    {
      id: 'high',
      name: msg('goldduke.drill.high'),
      note: msg('goldduke.drill.high.note'),
      cards: [
        { rank: 'K', suit: 'diamonds' },
        { rank: 'A', suit: 'spades' },
      ],
    },
  ],
};
