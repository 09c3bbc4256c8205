/** The memory that exporting and verifying take, which should not grow with the history. */
import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { setFlagsFromString } from 'node:v8';
import { runInNewContext } from 'node:vm';
import { exportHistory } from '#host/review/history-csv.ts';
import { writeHistory } from '#host/review/testing/histories.ts';
import { verifyHistory } from '#host/review/verify.ts';

/** One file's work is over before it can be watched, so it starts from ten. */
const SIZES = [10_000, 100_000];
const LOOK_EVERY_MS = 20;

setFlagsFromString('--expose-gc');
const collectGarbage = runInNewContext('gc') as () => void;

/** The most that this process holds meanwhile, once its garbage is collected, in MB. */
async function heldDuring(work: () => Promise<unknown>): Promise<number> {
  let most = 0;
  let isDone = false;
  const done = work().finally(() => (isDone = true));
  while (!isDone) {
    await setTimeout(LOOK_EVERY_MS);
    collectGarbage();
    const { heapUsed, external } = process.memoryUsage();
    most = Math.max(most, heapUsed + external);
  }
  await done;
  return most / 2 ** 20;
}

for (const rounds of SIZES) {
  const folder = await mkdtemp(join(tmpdir(), 'goldduke-memory-'));
  try {
    await writeHistory(folder, { rounds });
    const exporting = await heldDuring(() => exportHistory(folder, join(folder, 'history.csv')));
    const verifying = await heldDuring(() => verifyHistory(folder));
    console.log(
      `${rounds.toLocaleString('en')} rounds: ${exporting.toFixed(1)} MB while exporting, ` +
        `${verifying.toFixed(1)} MB while verifying`,
    );
  } finally {
    await rm(folder, { recursive: true });
  }
}
