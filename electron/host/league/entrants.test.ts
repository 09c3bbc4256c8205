import { mkdir, writeFile } from 'node:fs/promises';
import { join, relative } from 'node:path';
import { expect, test } from 'vitest';
import { temporaryFolder } from '../testing/folders.ts';
import { findBots, nameEntrants } from './entrants.ts';

test('a folder gives its scripts once each, and says what else it holds', async () => {
  const folder = await temporaryFolder();
  const at = (...names) => names.map((name) => join(folder, name));
  expect(() => findBots([folder])).toThrow('There is no bot in');
  for (const file of at('b.js', 'a.mjs', '._a.mjs', 'c.mjs.txt')) await writeFile(file, '');
  await mkdir(join(folder, 'old.js'));
  expect(findBots([...at('b.js'), folder])).toEqual({
    files: at('a.mjs', 'b.js'),
    skipped: at('c.mjs.txt', 'old.js'),
  });
  expect(() => findBots([folder, ...at('clas')])).toThrow('There is no folder or file');
});

test('no two entrants share a name', () => {
  const files = ['7a/Ana.mjs', '7b/ana.mjs', '7b/ben.v2.js', '7b/chart.mjs'];
  expect(nameEntrants(files, ['chart', 'perfect']).map(({ name }) => name)).toEqual([
    ...['chart (built in)', 'perfect'],
    ...[relative('', files[0]), relative('', files[1]), 'ben.v2', 'chart'],
  ]);
});
