import { BroadcastChannel, workerData } from 'node:worker_threads';
import { Coach } from '#engine/coach.ts';
import { ENGINES } from '#engine/games/registry.ts';
import { createDayHands } from '../learning/day-hands.ts';
import { createStudy } from '../learning/study.ts';
import { GradedHistory } from '../review/graded-history.ts';
import { createReviewer } from '../review/reviewer.ts';
import { createRandom } from '../seeds.ts';
import { PROGRESS_CHANNEL } from './review.ts';
import { solveOnceBy, type ShelfLink } from './shelf.ts';
import { serve } from './thread.ts';

const channel = new BroadcastChannel(PROGRESS_CHANNEL);
const coach = new Coach(ENGINES, solveOnceBy(workerData as ShelfLink));
const graded = new GradedHistory(coach, (progress) => channel.postMessage(progress));

serve({
  ...createDayHands(coach),
  ...createReviewer(coach, graded),
  ...createStudy(coach, graded, createRandom()),
});
