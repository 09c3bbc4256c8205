/** The reviewer has a thread of its own, so that grading never delays a hint or a round. */
import { BroadcastChannel } from 'node:worker_threads';
import { Background, type Promised } from '../background.ts';
import type { Reviewer } from './reviewer.ts';
import type { Progress } from './shelf.ts';

export const PROGRESS_CHANNEL = 'grading';

export interface ReviewThread {
  api: Promised<Reviewer>;
  close(): Promise<void>;
}

export type StartReviewer = (onProgress: (progress: Progress) => void) => ReviewThread;

export const startReviewer: StartReviewer = (onProgress) => {
  const thread = new Background<Reviewer>('review');
  const channel = new BroadcastChannel(PROGRESS_CHANNEL);
  channel.onmessage = (event) => onProgress((event as { data: Progress }).data);
  return {
    api: thread.api,
    close() {
      channel.close();
      return thread.close();
    },
  };
};
