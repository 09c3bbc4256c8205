/** What the page does while nobody plays, and whether it grows over a long session. */
import { setTimeout as sleep } from 'node:timers/promises';
import type { CDPSession, Page } from 'playwright';
import { App } from '../../e2e/support/app.ts';

/** Time for the last card to land and the last sound to die away. */
const SETTLE_MS = 6000;
const IDLE_SECONDS = 5;
const [EARLY, LATE] = [100, 1000];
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
 * deals, stands and rebuys, and lets a frame be drawn after each press.
 */
async function play(page: Page, rounds: number): Promise<void> {
  await page.evaluate(`(async () => {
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

async function measure(app: App, devtools: CDPSession): Promise<Record<string, number>> {
  await sleep(SETTLE_MS);
  await devtools.send('HeapProfiler.collectGarbage');
  const { jsEventListeners } = await devtools.send('Memory.getDOMCounters');
  const kilobytes = await app.electron.evaluate(
    ({ app }) => app.getAppMetrics().find(({ type }) => type === 'Tab')?.memory.workingSetSize,
  );
  const { data, code } = await weighHeap(devtools);
  return {
    'Objects and elements, kB': Math.round(data / 1024),
    'Compiled code, kB (no target)': Math.round(code / 1024),
    'Event listeners': jsEventListeners,
    'Whole process, MB': Math.round((kilobytes ?? NaN) / 1024),
  };
}

const app = await App.create();
try {
  const page = await app.launch({ size: { width: 1024, height: 680 } });
  const devtools = await page.context().newCDPSession(page);
  const press = (name: string): Promise<void> =>
    page.getByRole('button', { name, exact: true }).click();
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

  await press('Settings');
  await page.getByRole('radio', { name: 'Instant' }).check();
  await press('Close');
  await play(page, EARLY - 1);
  const early = await measure(app, devtools);
  await play(page, LATE - EARLY);
  const late = await measure(app, devtools);
  console.log(`After round ${EARLY} and round ${LATE} (target: at most ${MOST_GROWTH} times):`);
  for (const [name, before] of Object.entries(early)) {
    const after = late[name] ?? NaN;
    console.log(`  ${name}: ${before} and ${after}, ${(after / before).toFixed(2)} times`);
  }
} finally {
  await app.dispose();
}
