/** What a long history costs: 1,000 recorded rounds against 100,000, a quarter of them duels. */
import { rm } from 'node:fs/promises';
import { join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { setFlagsFromString } from 'node:v8';
import { runInNewContext } from 'node:vm';
import type { Page } from 'playwright';
import { App } from '../../e2e/support/app.ts';
import { startCoach } from '#host/threads/coach.ts';
import { Casino } from '#host/room/casino.ts';
import { exportHistory } from '#host/review/history-csv.ts';
import { writeHistory } from '#host/review/testing/histories.ts';
import { FolderStore } from '#host/saves/folder-store.ts';
import { verifyHistory } from '#host/review/verify.ts';
import type { Seating } from '#shared/table.ts';

const SIZES = [1_000, 100_000];
const FEWEST_TO_WATCH = 10_000;
const HOST_RUNS = 101;
const LOOK_EVERY_MS = 20;
const RUNS = 3;
/** The rarest rounds, whose first page is spread over the most files. */
const RARE = { game: 'twenty-one', outcome: 'push', mistakesOnly: true } as const;

setFlagsFromString('--expose-gc');
const collectGarbage = runInNewContext('gc') as () => void;

async function timed(work: () => unknown): Promise<number> {
  const start = performance.now();
  await work();
  return performance.now() - start;
}

/** The sizes take turns, so that a busy moment falls on both. Gives each figure's two medians. */
async function medians(
  runs: number,
  measure: (app: App) => Promise<number[]>,
): Promise<number[][]> {
  const samples: number[][][] = [];
  for (let run = 0; run < runs; run++) {
    for (const [size, app] of apps.entries()) {
      (await measure(app)).forEach((sample, figure) =>
        ((samples[figure] ??= [])[size] ??= []).push(sample),
      );
    }
  }
  return samples.map((sizes) => sizes.map((each) => each.sort((a, b) => a - b)[runs >> 1] ?? NaN));
}

function heading(sizes: number[]): void {
  console.log(
    'Rounds'.padEnd(38) + sizes.map((size) => size.toLocaleString('en').padStart(13)).join(''),
  );
}

function report(
  label: string,
  [short = NaN, long = NaN]: number[] = [],
  unit: string,
  target: string = '',
): void {
  const figures = [short, long].map((figure) => `${figure.toFixed(1)} ${unit}`.padStart(13));
  const ratio = `${(long / short).toFixed(2)} times`.padStart(14);
  console.log(
    `${label.padEnd(38)}${figures.join('')}${ratio}   ${target && `target: ${target}`}`.trimEnd(),
  );
}

async function startAndSettle({ folder }: App): Promise<number[]> {
  const casino = new Casino(new FolderStore(folder), startCoach().api);
  const start = await timed(() => casino.room());
  let room = await casino.room();
  if (room.players[0]?.canRebuy) room = await casino.rebuy({ revision: room.revision, playerId });
  const seating: Seating = {
    game: 'goldduke',
    rules: { ties: 'push' },
    seats: [{ playerId, role: null }],
  };
  room = await casino.openTable({ revision: room.revision, seating });
  const { revision } = await casino.deal({ revision: room.revision, bets: [10] });
  const settle = await timed(() => casino.answer({ revision, seat: 0, answer: 0 }));
  await casino.close();
  return [start, settle];
}

/** From the click until the rounds and the chart are in the page, timed there. */
function openHistory(page: Page): Promise<number> {
  return page.evaluate(`new Promise((resolve) => {
    const start = performance.now();
    const look = () => document.querySelector('canvas') && document.querySelector('[data-line]') && resolve(performance.now() - start);
    new MutationObserver(look).observe(document.body, { subtree: true, childList: true });
    [...document.querySelectorAll('nav button')].find((button) => button.textContent.includes('History')).click();
  })`);
}

async function inApp(app: App, measure: (page: Page) => Promise<number>): Promise<number> {
  const page = await app.launch();
  await page.getByRole('button', { name: 'History' }).waitFor();
  await page.evaluate('document.fonts.ready.then(() => new Promise(requestIdleCallback))');
  const figure = await measure(page);
  await app.quit();
  return figure;
}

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

const apps = await Promise.all(SIZES.map(() => App.create()));
let playerId = '';

try {
  for (const [size, { folder }] of apps.entries()) {
    playerId = await writeHistory(folder, { rounds: SIZES[size] as number });
  }
  heading(SIZES);
  const [start, settle] = await medians(HOST_RUNS, startAndSettle);
  report('Starting the host', start, 'ms', 'at most 1.5 times');
  report('Settling a round', settle, 'ms', 'at most 1.5 times');

  const [grading] = await medians(1, async (app) => {
    await rm(join(app.folder, 'analysis'), { recursive: true, force: true });
    return [(await inApp(app, openHistory)) / 1000];
  });
  report('Grading from nothing', grading, 's');

  const [opening, filtering] = await medians(RUNS, async (app) => [
    await inApp(app, openHistory),
    await inApp(app, async (page) => {
      const input = JSON.stringify({ playerId, filter: RARE, page: 0 });
      return timed(() =>
        page.evaluate(`goldduke.historyPage(${input}).then((reply) => reply.value.total)`),
      );
    }),
  ]);
  report('Opening history and chart, from cold', opening, 'ms', 'at most 500 ms');
  report('The rarest filter’s page, from cold', filtering, 'ms', 'at most 500 ms');

  // One file's work is over before it can be watched, so memory starts from ten.
  await writeHistory((apps[0] as App).folder, { rounds: FEWEST_TO_WATCH });
  heading(SIZES.with(0, FEWEST_TO_WATCH));
  const [exporting, verifying] = await medians(1, async ({ folder }) => [
    await heldDuring(() => exportHistory(folder, join(folder, 'history.csv'))),
    await heldDuring(() => verifyHistory(folder)),
  ]);
  report('Memory while exporting', exporting, 'MB', 'level');
  report('Memory while verifying', verifying, 'MB', 'level');
} finally {
  for (const app of apps) await app.dispose();
}
