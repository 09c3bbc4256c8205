import type { Game } from '#shared/game.ts';
import { blackjackCourse } from '../blackjack/lessons/course.ts';
import { goldDukeCourse } from '../goldduke/lessons.ts';
import { duelCourse } from '../twenty-one/lessons.ts';
import type { Course } from './lesson.ts';

const COURSES: { [G in Game]: Course<G> } = {
  goldduke: goldDukeCourse,
  'twenty-one': duelCourse,
  blackjack: blackjackCourse,
};

export function courseOf<G extends Game>(game: G): Course<G> {
  return COURSES[game];
}
