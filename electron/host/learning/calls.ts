/** The calls of Learn and of today's deal. */
import { engineOf } from '#engine/games/registry.ts';
import type { Handlers, Input } from '#shared/bridge.ts';
import { LAST_HANDS } from '#shared/last-hands.ts';
import type { Ledger } from '../review/ledger.ts';
import type { Casino } from '../room/casino.ts';
import { readMisses } from '../saves/progress.ts';
import type { AsyncCoach } from '../threads/coach.ts';
import type { Promised } from '../threads/thread.ts';
import { calendarOf, openDay, triesAt } from './daily.ts';
import type { DayHands } from './day-hands.ts';
import { openCheck, openDrill, openLastHands, openQuiz } from './drills.ts';
import { playExamples } from './lesson-hands.ts';
import { lessonsOf, openLesson } from './lessons.ts';
import { Runner, type Exercise } from './runner.ts';
import type { Study } from './study.ts';

interface Surroundings {
  folder: string;
  casino: Casino;
  coach: AsyncCoach;
  review: Promised<DayHands & Study>;
  ledger: (asked: { playerId: string }) => Promise<Ledger>;
}

type LearningCalls = Pick<Handlers, 'startExercise' | 'answerExercise'> &
  Pick<Handlers, 'lessons' | 'calendar' | 'tries' | 'scores' | 'missedCounts' | 'examples'> &
  Pick<Handlers, 'chart' | 'studyCell' | 'chartErrors' | 'consult'>;

function open(around: Surroundings, choice: Input<'startExercise'>): Promise<Exercise> {
  switch (choice.kind) {
    case 'lesson':
      return openLesson(around, choice);
    case 'drill':
      return openDrill(around, choice);
    case 'quiz':
      return (choice.topic === LAST_HANDS ? openLastHands : openQuiz)(around, choice);
    case 'check':
      return openCheck(around, choice);
    case 'day':
      return openDay(around, choice);
  }
}

export function learningCalls(around: Surroundings): LearningCalls {
  const { folder, casino, review, ledger } = around;
  const runner = new Runner((choice) => open(around, choice));
  return {
    startExercise: (input) => runner.start(input),
    answerExercise: (input) => runner.answer(input),
    lessons: async ({ playerId }) => lessonsOf(await casino.player(playerId)),
    calendar: async ({ playerId }) => calendarOf(folder, await casino.player(playerId)),
    tries: ({ date }) => triesAt(folder, date),
    scores: async ({ playerId }) => (await casino.player(playerId)).scores ?? {},
    async missedCounts({ playerId, game, since = -Infinity }) {
      await casino.player(playerId);
      return (await readMisses(folder, playerId))
        .filter((miss) => miss.game === (game ?? miss.game) && Date.parse(miss.time) >= since)
        .reverse();
    },
    examples: ({ game, rules }) => playExamples(engineOf(game), rules),
    chart: (input) => review.chart(input),
    studyCell: (input) => review.studyCell(input),
    chartErrors: async (input) => review.chartErrors(await ledger(input), input),
    consult: (input) => review.consult(input),
  };
}
