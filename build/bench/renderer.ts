/** What the page does while nobody plays, and whether it grows over many rounds. */
import { setTimeout as sleep } from 'node:timers/promises';
import type { CDPSession, Page } from 'playwright';
import { MOMENT_MS } from '#renderer/kit/input.ts';
import { App } from '../../e2e/support/app.ts';

/** Time for the last card to land and the last sound to die away. */
const SETTLE_MS = 6000;
const IDLE_SECONDS = 5;
const [EARLY, LATE] = [100, 3000];
const MOST_GROWTH = 1.1;

const PAINTING = ['Paint', 'RasterTask', 'DrawFrame'];
const TIMERS = ['TimerFire', 'FireAnimationFrame', 'FireIdleCallback'];

/** Counts the page's paints and timers while `during` runs, from Chromium's own trace. */
async function trace(devtools: CDPSession, during: () => Promise<unknown>): Promise<string> {
  const names: string[] = [];
  const collect = ({ value }: { value: Record<string, string>[] }): void => {
    for (const { name = '' } of value) names.push(name);
  };
  devtools.on('Tracing.dataCollected', collect);
  const includedCategories = ['', '.frame'].map(
    (part) => `disabled-by-default-devtools.timeline${part}`,
  );
  await devtools.send('Tracing.start', {
    traceConfig: { includedCategories: ['devtools.timeline', ...includedCategories] },
  });
  await during();
  const complete = new Promise((resolve) => devtools.once('Tracing.tracingComplete', resolve));
  await devtools.send('Tracing.end');
  await complete;
  devtools.off('Tracing.dataCollected', collect);
  const count = (kinds: string[]): number => names.filter((name) => kinds.includes(name)).length;
  return `${count(PAINTING)} paints, ${count(TIMERS)} timers`;
}

/**
 * Plays from inside the page, since Playwright's own bookkeeping there would count as memory. It
 * deals, stands and rebuys, and lets a frame be drawn after each press. Each new question's
 * moment is cut short, or the rounds would take a quarter of an hour.
 */
async function play(page: Page, rounds: number): Promise<void> {
  await page.evaluate(`(async () => {
    const wait = setTimeout;
    window.setTimeout = (work, ms) => wait(work, ms === ${MOMENT_MS} ? 0 : ms);
    const offered = async () => {
      for (;;) {
        await new Promise(requestAnimationFrame);
        const button = document.querySelector('.dock :is([data-default], [aria-keyshortcuts=S])');
        if (button && !button.ariaDisabled && button !== pressed) return button;
      }
    };
    let pressed;
    for (let played = 0; played < ${rounds}; ) {
      pressed = await offered();
      pressed.click();
      if (pressed.textContent.includes('Stand')) played++;
    }
    await offered();
    window.setTimeout = wait;
  })()`);
}

interface HeapSnapshot {
  snapshot: { meta: { node_fields: string[]; node_types: [string[]] } };
  nodes: number[];
}

/** In bytes. Compiled code is told apart, since it grows as the engine warms up. */
async function weighHeap(devtools: CDPSession): Promise<{ data: number; code: number }> {
  let text = '';
  const collect = ({ chunk }: { chunk: string }): void => void (text += chunk);
  devtools.on('HeapProfiler.addHeapSnapshotChunk', collect);
  await devtools.send('HeapProfiler.takeHeapSnapshot');
  devtools.off('HeapProfiler.addHeapSnapshotChunk', collect);
  const { snapshot, nodes } = JSON.parse(text) as HeapSnapshot;
  const { node_fields: fields, node_types: types } = snapshot.meta;
  const weights = { data: 0, code: 0 };
  for (let node = 0; node < nodes.length; node += fields.length) {
    const kind = nodes[node] === types[0].indexOf('code') ? 'code' : 'data';
    weights[kind] += nodes[node + fields.indexOf('self_size')] ?? NaN;
  }
  return weights;
}

type Figures = Record<string, number>;

interface Sitting {
  app: App;
  page: Page;
  devtools: CDPSession;
  press: (name: string) => Promise<void>;
}

async function inNewWindow(work: (sitting: Sitting) => Promise<void>): Promise<void> {
  const app = await App.create();
  try {
    const page = await app.launch({ size: { width: 1024, height: 680 } });
    const devtools = await page.context().newCDPSession(page);
    const press: Sitting['press'] = (name) =>
      page.getByRole('button', { name, exact: true }).click();
    await work({ app, page, devtools, press });
  } finally {
    await app.dispose();
  }
}

async function reportIdling({ page, devtools, press }: Sitting): Promise<void> {
  const reportIdle = async (where: string): Promise<void> => {
    await sleep(SETTLE_MS);
    const work = await trace(devtools, () => sleep(IDLE_SECONDS * 1000));
    console.log(`Idle for ${IDLE_SECONDS} s ${where}: ${work} (target: none)`);
  };
  await reportIdle('in the lobby');
  await press('GoldDuke');
  console.log(
    `One round at Normal speed, for comparison: ${await trace(devtools, () => play(page, 1))}`,
  );
  await reportIdle('after a round');
  await press('Deal');
  await reportIdle('in a turn');
}

async function weighPage({ devtools }: Sitting): Promise<Figures> {
  const { jsEventListeners } = await devtools.send('Memory.getDOMCounters');
  const { data, code } = await weighHeap(devtools);
  return {
    'Objects and elements, kB': Math.round(data / 1024),
    'Compiled code, kB (no target)': Math.round(code / 1024),
    'Event listeners': jsEventListeners,
  };
}

async function weighProcess({ app }: Sitting): Promise<Figures> {
  const kilobytes = await app.electron.evaluate(
    ({ app }) => app.getAppMetrics().find(({ type }) => type === 'Tab')?.memory.workingSetSize,
  );
  return { 'Whole process, MB': Math.round((kilobytes ?? NaN) / 1024) };
}

async function reportGrowth(
  sitting: Sitting,
  weigh: (sitting: Sitting) => Promise<Figures>,
): Promise<void> {
  const { page, devtools, press } = sitting;
  const after = async (rounds: number): Promise<Figures> => {
    await play(page, rounds);
    await sleep(SETTLE_MS);
    await devtools.send('HeapProfiler.collectGarbage');
    return weigh(sitting);
  };
  await press('GoldDuke');
  await press('Settings');
  await page.getByRole('radio', { name: 'Instant' }).check();
  await press('Close');
  const [early, late] = [await after(EARLY), await after(LATE - EARLY)];
  for (const [name, before] of Object.entries(early)) {
    const later = late[name] ?? NaN;
    console.log(`  ${name}: ${before} and ${later}, ${(later / before).toFixed(2)} times`);
  }
}

await inNewWindow(reportIdling);
console.log(`After round ${EARLY} and round ${LATE} (target: at most ${MOST_GROWTH} times):`);
// A heap snapshot swells the process that takes it, so the two are weighed in windows of their own.
for (const weigh of [weighPage, weighProcess])
  await inNewWindow((sitting) => reportGrowth(sitting, weigh));
