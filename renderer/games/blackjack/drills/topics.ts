import { Gauge, Scale, Timer, TimerReset } from '@lucide/vue';
import type { GamePages } from '../../game.ts';
import { KIND_NAMES } from '../words.ts';
import CountAid from './CountAid.vue';
import CountDown from './CountDown.vue';
import TrueCount from './TrueCount.vue';

export const blackjackDrills: GamePages<'blackjack'>['drills'] = {
  hasExceptions: true,
  Aid: CountAid,
  parts: [
    {
      id: 'hard',
      name: KIND_NAMES.hard,
      note: 'No ace that counts 11.',
      cards: [
        { rank: '10', suit: 'spades' },
        { rank: '6', suit: 'diamonds' },
      ],
    },
    {
      id: 'soft',
      name: KIND_NAMES.soft,
      note: 'An ace that can still count 1.',
      cards: [
        { rank: 'A', suit: 'hearts' },
        { rank: '7', suit: 'clubs' },
      ],
    },
    {
      id: 'pair',
      name: KIND_NAMES.pair,
      note: 'Split them, or keep them?',
      cards: [
        { rank: '8', suit: 'clubs' },
        { rank: '8', suit: 'hearts' },
      ],
    },
  ],
  more: {
    'Count the shoe': [
      {
        id: 'countdown',
        name: 'Count down a deck',
        note: 'One card at a time, against the clock.',
        icon: Timer,
        Page: CountDown,
      },
      {
        id: 'countdown-several',
        name: 'Several at a time',
        note: 'Two to four cards, as a table shows them.',
        icon: TimerReset,
        Page: CountDown,
      },
      {
        id: 'true-count',
        name: 'The true count',
        note: 'Judge the decks left, and divide.',
        icon: Scale,
        Page: TrueCount,
      },
      {
        id: 'indices',
        name: 'Index hands',
        note: 'Where the count changes the play.',
        icon: Gauge,
      },
    ],
  },
};
