import { readdir, readFile, rm, truncate, writeFile } from 'node:fs/promises';
import { basename, join } from 'node:path';
import { expect, test, vi } from 'vitest';
import { Coach } from '#engine/coach.ts';
import { engineOf } from '#engine/games/registry.ts';
import { hashOf } from '../seeds.ts';
import { temporaryFolder } from '../testing/folders.ts';
import { editProfile, goldDukeSeating, playRoundAt, seedOf, send } from '../testing/profiles.ts';
import { writeHistory } from './testing/histories.ts';
import { allRows, openService } from './testing/service.ts';
import { say } from '#shared/words/say.ts';

const playerId = 'noah';

/** What a fresh start of the app shows. */
async function look(folder) {
  const service = openService(folder);
  const overview = await service.historyOverview({ playerId });
  const rows = await allRows(service, playerId);
  await service.close();
  return { shown: { overview, rows }, signals: service.signals };
}

async function graded(rounds) {
  const folder = await temporaryFolder();
  await writeHistory(folder, { rounds, gameOf: () => 'goldduke', carelessness: () => 0 });
  return { folder, ...(await look(folder)) };
}

const eachCacheFile = (spoil) => async (analysis) => {
  for (const name of await readdir(analysis)) await spoil(join(analysis, name));
};

test('grading reports its progress, and is not done twice', async () => {
  const { folder, shown, signals } = await graded(1500);
  const done = signals.map(({ done }) => done);
  expect(done).toEqual(done.toSorted((first, second) => first - second));
  expect(new Set(done).size).toBeGreaterThan(10);
  expect(signals.at(-1)).toEqual({ type: 'grading', done: done.at(-1), total: done.at(-1) });
  expect(await look(folder)).toEqual({ shown, signals: [] });
});

test.each([
  ['deleted', (analysis) => rm(analysis, { recursive: true })],
  ['cut short', eachCacheFile((file) => truncate(file, 200))],
  ['emptied', eachCacheFile((file) => writeFile(file, ''))],
  [
    'edited',
    eachCacheFile(async (file) => {
      await writeFile(
        file,
        (await readFile(file, 'utf8')).replaceAll('"luck":', '"luck":1e3,"was":'),
      );
    }),
  ],
  [
    'from an earlier version',
    eachCacheFile(async (file) => {
      const json = (await readFile(file, 'utf8'))
        .split('\n')[1]
        .replaceAll('"breakdown"', '"split"');
      await writeFile(file, `${hashOf(`1 ${basename(file)} ${json}`)}\n${json}`);
    }),
  ],
  [
    'impossible to write',
    async (analysis) => {
      await rm(analysis, { recursive: true });
      await writeFile(analysis, 'a file in the folder’s place');
    },
  ],
])('a cache that is %s changes nothing', async (_, spoil) => {
  const { folder, shown } = await graded(60);
  await spoil(join(folder, 'analysis'));
  const again = await look(folder);
  expect(again.shown).toEqual(shown);
  expect(again.signals).not.toEqual([]);
});

test('a new round is the only one graded, and is replayed once', async () => {
  const { folder } = await graded(60);
  const service = openService(folder);
  await send(service, 'openTable', { seating: goldDukeSeating([playerId]) });
  await editProfile(folder, (profile) => (profile.nextSeed = seedOf(7)));
  await playRoundAt(service);
  const assess = vi.spyOn(Coach.prototype, 'assess');
  const play = vi.spyOn(engineOf('goldduke'), 'play');
  expect((await service.historyOverview({ playerId })).rounds).toBe(61);
  expect(assess).toHaveBeenCalledTimes(1);
  expect(play).toHaveBeenCalledTimes(1);
  vi.restoreAllMocks();
});

test('only committed lines count', async () => {
  const { folder, shown } = await graded(60);
  await editProfile(folder, ({ history }) => history.lines--);
  expect((await look(folder)).shown.rows).toEqual(shown.rows.slice(1));
});

test('a restored history replaces the one that was graded', async () => {
  const other = await temporaryFolder();
  await writeHistory(other, { rounds: 60, salt: 'other' });
  const backup = join(other, 'backup.tar.gz');
  const source = openService(other);
  await source.backUp(backup);
  await source.close();
  const service = openService((await graded(60)).folder);
  await service.historyOverview({ playerId });
  await service.restore(backup);
  expect(await service.historyOverview({ playerId })).toEqual((await look(other)).shown.overview);
});

test('gaps are named, and the chart carries on from the balance after them', async () => {
  const { folder, shown } = await graded(2100);
  const first = join(folder, 'history/000001.jsonl');
  const lines = (await readFile(first, 'utf8')).split('\n');
  await writeFile(first, `${lines.slice(0, 990).with(4, '{"damaged').join('\n')}\n`);
  await rm(join(folder, 'history/000002.jsonl'));
  await rm(join(folder, 'spare/history'), { recursive: true });

  const { overview, rows } = (await look(folder)).shown;
  expect(overview.gaps.map(say)).toEqual([
    'History line 5 (history/000001.jsonl) is missing or damaged.',
    'History lines 991 to 2000 (history/000001.jsonl to history/000002.jsonl) are missing or damaged.',
  ]);
  expect(rows).toEqual(shown.rows.filter(({ line }) => line !== 5 && (line <= 990 || line > 2000)));
  expect(overview.chart.at(-1).bankroll).toBe(shown.overview.chart.at(-1).bankroll);
});

test('a change of standard reaches old rounds, and none is graded again', async () => {
  const folder = await temporaryFolder();
  await writeHistory(folder, { rounds: 300, gameOf: () => 'goldduke', carelessness: () => 100 });
  const { shown } = await look(folder);
  const service = openService(folder);
  const assess = vi.spyOn(Coach.prototype, 'assess');
  await service.changeCoaching({ playerId, standard: 'perfect' });
  const { breakdown } = await service.historyOverview({ playerId });
  const byChart = shown.overview.breakdown;
  expect([byChart.forgone < 0, breakdown.forgone]).toEqual([true, 0]);
  expect(breakdown.errors).toBeCloseTo(byChart.errors + byChart.forgone, 6);
  await service.changeCoaching({ playerId, standard: 'chart' });
  expect(await service.historyOverview({ playerId })).toEqual(shown.overview);
  expect(assess).not.toHaveBeenCalled();
  assess.mockRestore();
});
