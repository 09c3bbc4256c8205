import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { onTestFinished } from 'vitest';
import { createService } from '#host/service.ts';
import { advisor } from '#host/testing/profiles.ts';
import { Reviewer } from '../reviewer.ts';

export const ANY_ROUND = { game: null, outcome: null, mistakesOnly: false };

export async function newFolder() {
  const folder = await mkdtemp(join(tmpdir(), 'goldduke-'));
  onTestFinished(() => rm(folder, { recursive: true, force: true }));
  return folder;
}

/** The window's service, with the coach and the reviewer on the test's own thread. */
export function openService(folder) {
  const signals = [];
  const close = async () => {};
  const service = createService({
    folder,
    onSignal: (signal) => signals.push(signal),
    coach: { api: advisor, close },
    startReviewer: (onProgress) => ({ api: new Reviewer(onProgress), close }),
  });
  onTestFinished(() => service.close());
  return { ...service, ...service.calls, signals };
}

export async function allRows(service, playerId, filter = ANY_ROUND) {
  const rows = [];
  for (let page = 0; ; page++) {
    const found = await service.historyPage({ playerId, filter, page });
    if (found.rows.length === 0) return rows;
    rows.push(...found.rows);
  }
}
