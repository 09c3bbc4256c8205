/** Grading has a thread of its own, so that it never delays a hint or a round. */
import { BroadcastChannel } from 'node:worker_threads';
import type { DayHands } from '../learning/day-hands.ts';
import type { Study } from '../learning/study.ts';
import type { Progress } from '../review/graded-history.ts';
import type { Reviewer } from '../review/reviewer.ts';
import { SHELF } from './shelf.ts';
import { Thread, type Promised } from './thread.ts';

export const PROGRESS_CHANNEL = 'grading';

export type ReviewThread = Promised<DayHands & Reviewer & Study>;

export function startReview(onProgress: (progress: Progress) => void): {
  api: ReviewThread;
  close(): Promise<void>;
} {
  const thread = new Thread<DayHands & Reviewer & Study>('review', SHELF);
  const channel = new BroadcastChannel(PROGRESS_CHANNEL);
  channel.onmessage = (event) => onProgress((event as { data: Progress }).data);
  return { api: thread.api, close: () => thread.close().finally(() => channel.close()) };
}
