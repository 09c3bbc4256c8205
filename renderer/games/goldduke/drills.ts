import type { GamePages } from '../game.ts';

export const goldDukeDrills: GamePages<'goldduke'>['drills'] = {
  hasExceptions: true,
  parts: [
    {
      id: 'low',
      name: 'Against a low card',
      note: 'The dealer shows 2 to 9. How early do you stop?',
      cards: [
        { rank: '3', suit: 'clubs' },
        { rank: '7', suit: 'hearts' },
      ],
    },
    {
      id: 'high',
      name: 'Against a high card',
      note: 'The dealer shows a ten or an ace. How far do you push?',
      cards: [
        { rank: 'K', suit: 'diamonds' },
        { rank: 'A', suit: 'spades' },
      ],
    },
  ],
};
