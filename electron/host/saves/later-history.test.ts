import { appendFile, cp, readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { verifyHistory } from '../review/verify.ts';
import {
  casinoIn,
  dropSpares,
  filesIn,
  playedFolder,
  temporaryFolder,
} from '../testing/folders.ts';
import { editProfile, playRoundAt } from '../testing/profiles.ts';
import { writeCopies } from './copies.ts';
import { formatEntry, makeEntry } from './entries.ts';
import { historyMismatch } from './later-history.ts';
import { saying } from '../testing/words.ts';

const HISTORY = 'history/000001.jsonl';

/** A folder whose profile counts `lines`, and whose history has `more` rounds after those. */
async function behindItsHistory(lines, more) {
  const { folder, ids } = await playedFolder(0);
  const renamed = { type: 'renamed', playerId: ids[0], name: 'Noah', bankroll: 1000 };
  const filler = Array.from(
    { length: lines - 2 },
    (_, index) => `${formatEntry(makeEntry(renamed, index + 3, new Date(0)))}\n`,
  );
  await appendFile(join(folder, HISTORY), filler.join(''));
  await editProfile(folder, ({ history }) => (history.lines = lines));
  const path = join(folder, 'profile.json');
  const casino = casinoIn(folder);
  const { nextSeedHash } = await casino.room();
  const older = await readFile(path);
  for (let round = 0; round < more; round++) await playRoundAt(casino);
  const { players } = await casino.room();
  await casino.close();
  const newer = await readFile(path);
  await writeCopies(folder, 'profile.json', older);
  return {
    folder,
    players,
    nextSeedHash,
    deliver: () => writeCopies(folder, 'profile.json', newer),
  };
}

const linesIn = async (folder) =>
  Object.entries(await filesIn(folder)).flatMap(([path, text]) =>
    path.endsWith('.jsonl') ? text.trim().split('\n') : [],
  );

describe.each([
  ['one line', 2, 1],
  ['several lines', 2, 3],
  ['the last line of a file, and the next file', 999, 3],
  ['the first line of a file', 1000, 1],
])('history that is ahead of its profile by %s', (_, lines, more) => {
  it('is announced and left alone, and counts once its profile arrives', async () => {
    const { folder, players, deliver } = await behindItsHistory(lines, more);
    const before = await filesIn(folder);
    const casino = casinoIn(folder);
    expect((await casino.room()).notice).toEqual(saying('goes on past'));
    expect(await filesIn(folder)).toEqual(before);
    await deliver();
    expect(await casino.room()).toMatchObject({ players, notice: null });
    expect(await verifyHistory(folder)).toEqual({ rounds: more, problems: [] });
  });

  it('is set aside by playing on, with new cards, and taken back with its profile', async () => {
    const { folder, players, nextSeedHash, deliver } = await behindItsHistory(lines, more);
    const casino = casinoIn(folder);
    expect((await casino.room()).nextSeedHash).not.toBe(nextSeedHash);
    const theirs = await linesIn(folder);
    await playRoundAt(casino);
    expect((await casino.room()).notice).toEqual(
      saying(/^History .* is kept as history\/\d+\.kept-/),
    );
    expect(await verifyHistory(folder)).toEqual({ rounds: 1, problems: [] });
    const ours = await linesIn(folder);

    await deliver();
    expect(await historyMismatch(folder)).toEqual(saying('still set aside'));
    expect(await casino.room()).toMatchObject({
      players,
      notice: saying('is back'),
    });
    expect(await verifyHistory(folder)).toEqual({ rounds: more, problems: [] });
    expect(await historyMismatch(folder)).toBeNull();
    expect(new Set(await linesIn(folder))).toEqual(new Set([...theirs, ...ours]));
  });
});

it('refuses to write after a line from a newer version', async () => {
  const { folder } = await behindItsHistory(2, 1);
  const path = join(folder, HISTORY);
  const text = await readFile(path, 'utf8');
  await writeFile(path, text.replace('"version":3,"line":3', '"version":4,"line":3'));
  const before = await filesIn(folder);
  await expect(casinoIn(folder).room()).rejects.toThrow('newer GoldDuke');
  expect(await filesIn(folder)).toEqual(before);
});

it('loses nothing when the profile arrives before its history', async () => {
  const [source, folder] = [await playedFolder(2), await temporaryFolder()];
  await cp(join(source.folder, 'profile.json'), join(folder, 'profile.json'));
  expect(await casinoIn(folder).room()).toEqual(source.room);
  await cp(join(source.folder, 'history'), join(folder, 'history'), { recursive: true });
  expect(await verifyHistory(folder)).toEqual({ rounds: 2, problems: [] });
});

it.each(['x\n', '{}\n', `{"line":1,"version":2,"junk":"${'x'.repeat(40)}"}\n`])(
  'takes a full file of %j for a gap',
  async (junk) => {
    const { folder } = await playedFolder(1);
    await dropSpares(folder);
    await writeFile(join(folder, HISTORY), Buffer.alloc(2 ** 24, junk));
    const problems = [saying('lines 1 to 3')];
    expect(await verifyHistory(folder)).toEqual({ rounds: 0, problems });
  },
);
