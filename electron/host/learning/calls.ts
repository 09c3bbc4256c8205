/** The calls of Learn and of today's deal. */
import type { Handlers } from '#shared/bridge.ts';
import type { Ledger } from '../review/ledger.ts';
import type { Casino } from '../room/casino.ts';
import type { AsyncCoach } from '../threads/coach.ts';
import type { ReviewThread } from '../threads/review.ts';
import { createDaily } from './daily.ts';
import { Drills } from './drills.ts';
import { createLessons, type LessonCalls } from './lessons.ts';
import { saveScore, tallyAnswer } from './scores.ts';

export interface Surroundings {
  folder: string;
  casino: Casino;
  coach: AsyncCoach;
  review: ReviewThread;
  ledger: (asked?: { playerId: string }) => Promise<Ledger>;
}

type LearningCalls = LessonCalls &
  ReturnType<typeof createDaily> &
  Pick<Handlers, 'chart' | 'studyCell' | 'chartErrors' | 'consult'> &
  Pick<Handlers, 'startDrill' | 'answerDrill' | 'scores' | 'saveScore' | 'tallyAnswer'>;

export function learningCalls({
  folder,
  casino,
  coach,
  review,
  ledger,
}: Surroundings): LearningCalls {
  const drills = new Drills(casino, review, ledger);
  return {
    ...createLessons(casino, coach),
    ...createDaily(casino, folder, review),
    chart: (input) => review.chart(input),
    studyCell: (input) => review.studyCell(input),
    chartErrors: async (input) => review.chartErrors(await ledger(input), input),
    consult: (input) => review.consult(input),
    startDrill: (input) => drills.startDrill(input),
    answerDrill: (input) => drills.answerDrill(input),
    scores: async ({ playerId }) => (await casino.player(playerId)).scores ?? {},
    saveScore: (input) => saveScore(casino, input),
    tallyAnswer: (input) => tallyAnswer(casino, input),
  };
}
