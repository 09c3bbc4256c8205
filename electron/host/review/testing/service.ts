import { onTestFinished } from 'vitest';
import { createDayHands } from '#host/learning/day-hands.ts';
import { createStudy } from '#host/learning/study.ts';
import { createRandom } from '#host/seeds.ts';
import { createService } from '#host/service.ts';
import { WindowTallies } from '#host/simulation/counter-tally.ts';
import { tallyHere } from '#host/testing/tally.ts';
import { GradedHistory } from '../graded-history.ts';
import { createReviewer } from '../reviewer.ts';
import { asyncCoach, coach } from '#host/testing/coach.ts';

export const ANY_ROUND = { game: null, outcome: null, mistakesOnly: false };

/** The window's service, with the coach and the reviewer on the test's own thread. */
export function openService(folder) {
  const signals = [];
  const close = async () => {};
  const service = createService({
    folder,
    onSignal: (signal) => signals.push(signal),
    coach: { api: asyncCoach, close },
    tallies: new WindowTallies(tallyHere),
    review(onProgress) {
      const graded = new GradedHistory(coach, onProgress);
      const api = {
        ...createDayHands(coach),
        ...createReviewer(coach, graded),
        ...createStudy(coach, graded, createRandom(1)),
      };
      const promised = ([name, call]) => [name, async (...args) => call(...args)];
      return { api: Object.fromEntries(Object.entries(api).map(promised)), close };
    },
  });
  onTestFinished(() => service.close());
  return {
    ...service,
    ...service.calls,
    send: (name, input) => service.calls[name](input),
    signals,
  };
}

export async function allRows(service, playerId, filter = ANY_ROUND) {
  const rows = [];
  for (let page = 0; ; page++) {
    const found = await service.historyPage({ playerId, filter, page });
    if (found.rows.length === 0) return rows;
    rows.push(...found.rows);
  }
}
