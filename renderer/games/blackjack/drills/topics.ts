import { Eye, Gauge, Scale, Timer, TimerReset } from '@lucide/vue';
import { LAST_HANDS_DRILL } from '#renderer/learn/last-hands/topic.ts';
import { usePlaying } from '#renderer/people/playing.ts';
import { systemOf } from '#shared/games/blackjack/count-systems.ts';
import { msg } from '#shared/words/say.ts';
import type { GameUi } from '../../game.ts';
import CountAid from './CountAid.vue';
import HandIndices from './HandIndices.vue';
import CountDown from './CountDown.vue';
import TrueCount from './TrueCount.vue';

export const blackjackDrills: GameUi<'blackjack'>['drills'] = {
  hasExceptions: true,
  sharpening: [LAST_HANDS_DRILL],
  Aid: CountAid,
  Indices: HandIndices,
  parts: [
    {
      id: 'hard',
      name: msg('blackjack.drill.hard'),
      note: msg('blackjack.drill.hard.note'),
      cards: [
        { rank: '10', suit: 'spades' },
        { rank: '6', suit: 'diamonds' },
      ],
    },
    {
      id: 'soft',
      name: msg('blackjack.drill.soft'),
      note: msg('blackjack.drill.soft.note'),
      cards: [
        { rank: 'A', suit: 'hearts' },
        { rank: '7', suit: 'clubs' },
      ],
    },
    {
      id: 'pair',
      name: msg('blackjack.drill.pair'),
      note: msg('blackjack.drill.pair.note'),
      cards: [
        { rank: '8', suit: 'clubs' },
        { rank: '8', suit: 'hearts' },
      ],
    },
  ],
  get more() {
    // An unbalanced count has no true count, so only the tray is left to judge.
    const { isBalanced } = systemOf(usePlaying().player?.counting?.system);
    return [
      {
        heading: msg('blackjack.drill.counting'),
        topics: [
          {
            id: 'countdown',
            name: msg('blackjack.drill.countdown'),
            note: msg('blackjack.drill.countdown.note'),
            icon: Timer,
            Page: CountDown,
          },
          {
            id: 'countdown-several',
            name: msg('blackjack.drill.countdownSeveral'),
            note: msg('blackjack.drill.countdownSeveral.note'),
            icon: TimerReset,
            Page: CountDown,
          },
          {
            id: 'true-count',
            name: msg(isBalanced ? 'blackjack.drill.trueCount' : 'blackjack.decksLeft.name'),
            note: msg(isBalanced ? 'blackjack.drill.trueCount.note' : 'blackjack.decksLeft.note'),
            icon: Scale,
            Page: TrueCount,
          },
          {
            id: 'true-count-by-eye',
            name: msg('blackjack.byEye.name'),
            note: msg('blackjack.byEye.note'),
            icon: Eye,
            Page: TrueCount,
          },
          {
            id: 'indices',
            name: msg('blackjack.drill.indices'),
            note: msg('blackjack.drill.indices.note'),
            icon: Gauge,
          },
        ],
      },
    ];
  },
};
