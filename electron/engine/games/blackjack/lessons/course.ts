import type { Course } from '#engine/lessons/lesson.ts';
import { msg } from '#shared/words/say.ts';
import { COUNTING } from './counting.ts';
import { lastHands } from './last-hands.ts';
import { PLAYING } from './playing.ts';
import { checkCount, QUIZZES } from './quizzes.ts';

export const blackjackCourse: Course<'blackjack'> = {
  lessons: [...PLAYING, ...COUNTING, lastHands],
  quizzes: QUIZZES,
  check: checkCount,

  examples: [
    {
      title: msg('blackjack.example.closerWins'),
      cards: '7H 5C KD 9S 8D',
      answers: ['hit', 'stand'],
    },
    {
      title: msg('blackjack.example.anAceDropsTo1'),
      cards: 'AH 6C 10D 9S QC',
      answers: ['hit', 'stand'],
    },
    { title: msg('blackjack.example.aBlackjackIsBest'), cards: 'AS KH 10C 8D', answers: [] },
  ],
};
