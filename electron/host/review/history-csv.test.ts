import { readFile, rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { expect, it, onTestFinished, vi } from 'vitest';
import { exportHistory } from './history-csv.ts';
import { casinoIn, playedFolder, temporaryFolder } from '../testing/folders.ts';
import { addPlayers, duelSeating, losingDuel, playRoundAt, send } from '../testing/profiles.ts';
import { saying } from '../testing/words.ts';

it('exports each person’s rounds and rebuys, with names as text', async () => {
  const folder = await temporaryFolder();
  const casino = casinoIn(folder);
  const ids = await addPlayers(casino, ['=1+1', 'Noah']);
  await send(casino, 'openTable', { seating: duelSeating(ids) });
  for (let round = 0; round < 4; round++) await playRoundAt(casino, 300, losingDuel);
  await send(casino, 'rebuy', { playerId: ids[0] });
  await send(casino, 'renamePlayer', { playerId: ids[1], name: 'Zoë "Z"' });

  const file = join(folder, 'export.csv');
  expect(await exportHistory(folder, file)).toEqual([]);
  const rows = (await readFile(file, 'utf8'))
    .replace(/\d{4}-\d\d-\d\dT[\d:.]+Z/g, 'TIME')
    .replace(/\d{4}-\d\d-\d\d \d\d:\d\d:\d\d/g, 'LOCAL')
    .split('\n');
  expect(rows[0]).toBe('\uFEFFround,time,game,player,bet,outcome,net,bankroll,local time');
  expect(rows.slice(7)).toEqual([
    "4,TIME,twenty-one,'=1+1,300,lose,-300,-200,LOCAL",
    '4,TIME,twenty-one,"Zoë ""Z""",300,win,300,2200,LOCAL',
    ",TIME,,'=1+1,,rebuy,1200,1000,LOCAL",
    '',
  ]);
});

it('gives the local time as it was on that day', async () => {
  vi.stubEnv('TZ', 'Europe/Berlin');
  onTestFinished(() => void vi.unstubAllEnvs());
  const { folder } = await playedFolder(2);
  const [history, file] = [join(folder, 'history/000001.jsonl'), join(folder, 'export.csv')];
  const times = ['01-01T00', '01-01T00', '01-31T23', '07-01T12'];
  const text = (await readFile(history, 'utf8')).replace(
    /(?<="time":")[^"]+/g,
    () => `2026-${times.shift()}:30:05.900Z`,
  );
  await writeFile(history, text);
  await rm(join(folder, 'spare/history'), { recursive: true });
  await exportHistory(folder, file);
  const local = new Set((await readFile(file, 'utf8')).match(/[^,\n]+$/gm));
  expect([...local]).toEqual(['local time', '2026-02-01 00:30:05', '2026-07-01 14:30:05']);
});

it('says what damage it stepped over', async () => {
  const { folder } = await playedFolder(1);
  for (const copy of ['history', 'spare/history'])
    await rm(join(folder, copy), { recursive: true });
  const warnings = await exportHistory(folder, join(folder, 'export.csv'));
  expect(warnings).toEqual([saying('lines 1 to 3')]);
});

it('says why it cannot write', async () => {
  const folder = await temporaryFolder();
  await expect(exportHistory(folder, join(folder, 'no', 'x.csv'))).rejects.toThrow('Cannot write');
});
