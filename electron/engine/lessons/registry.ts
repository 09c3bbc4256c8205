import type { Game } from '#shared/game.ts';
import { blackjackCourse } from '../games/blackjack/lessons/course.ts';
import { goldDukeCourse } from '../games/goldduke/lessons.ts';
import { duelCourse } from '../games/twenty-one/lessons.ts';
import type { Course } from './lesson.ts';

const COURSES: { [G in Game]: Course<G> } = {
  goldduke: goldDukeCourse,
  'twenty-one': duelCourse,
  blackjack: blackjackCourse,
};

export function courseOf<G extends Game>(game: G): Course<G> {
  return COURSES[game];
}
