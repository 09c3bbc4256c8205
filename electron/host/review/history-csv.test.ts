import { readFile, rm } from 'node:fs/promises';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { exportHistory } from './history-csv.ts';
import { casinoIn, playedFolder, temporaryFolder } from '../testing/folders.ts';
import { addPlayers, duelSeating, losingDuel, playRoundAt, send } from '../testing/profiles.ts';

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

it('says what damage it stepped over', async () => {
  const { folder } = await playedFolder(1);
  await rm(join(folder, 'history'), { recursive: true });
  const warnings = await exportHistory(folder, join(folder, 'export.csv'));
  expect(warnings).toEqual([expect.stringContaining('lines 1 to 3')]);
});

it('says why it cannot write', async () => {
  const folder = await temporaryFolder();
  await expect(exportHistory(folder, join(folder, 'no', 'x.csv'))).rejects.toThrow('Cannot write');
});
