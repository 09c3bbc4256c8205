import { appendFile, chmod, cp, mkdir, readFile, rm, symlink, writeFile } from 'node:fs/promises';
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import { setTimeout as delay } from 'node:timers/promises';
import { describe, expect, it, vi } from 'vitest';
import {
  actAsOrdinaryUser,
  casinoIn,
  filesIn,
  playedFolder,
  temporaryFolder,
} from '../testing/folders.ts';
import { editProfile, finishRound, openCasino, playRoundAt, send } from '../testing/profiles.ts';
import { verifyHistory } from '../review/verify.ts';
import { verbatim } from '#shared/words/say.ts';
import { makeEntry } from './entries.ts';
import { copiesOf } from './layout.ts';
import { FolderStore } from './store.ts';
import { readSnapshot } from './profile-reader.ts';
import { saying } from '../testing/words.ts';

const HISTORY = 'history/000001.jsonl';

/** One answer short of settling a round. */
async function aboutToSettle() {
  const { folder } = await playedFolder(1);
  const casino = casinoIn(folder);
  await send(casino, 'deal', { bets: [10, 10] });
  const room = await send(casino, 'answer', { seat: 0, answer: 0 });
  return { folder, casino, room, settle: () => send(casino, 'answer', { seat: 1, answer: 0 }) };
}

describe('killed in a save, the round is open, and then settles once', () => {
  it.each([
    ['part of the new profile staged', () => '', (profile) => profile.slice(0, 99)],
    ['the new profile staged', () => '', (profile) => profile],
    ['a little of the line written', (line) => line.slice(0, 20), (profile) => profile],
    ['part of the line written', (line) => line.slice(0, 99), (profile) => profile],
    ['the line written, but the profile not renamed', (line) => line, (profile) => profile],
  ])('with %s', async (_, partOfLine, partOfProfile) => {
    const { folder, room, settle } = await aboutToSettle();
    const killed = await temporaryFolder();
    await cp(folder, killed, { recursive: true, filter: (path) => !path.endsWith('.lock') });
    const { players } = await settle();
    const line = (await readFile(join(folder, HISTORY), 'utf8')).match(/.+\n$/)[0];
    for (const copy of copiesOf(killed, HISTORY)) await appendFile(copy, partOfLine(line));
    const profile = await readFile(join(folder, 'profile.json'), 'utf8');
    await writeFile(join(killed, 'profile.json.tmp'), partOfProfile(profile));

    expect(await verifyHistory(killed)).toEqual({ rounds: 1, problems: [] });
    const casino = casinoIn(killed);
    expect(await casino.room()).toEqual(room);
    expect((await finishRound(casino)).players).toEqual(players);
    expect(await verifyHistory(killed)).toEqual({ rounds: 2, problems: [] });
    const files = await filesIn(killed);
    const saved = [HISTORY, 'profile.json'];
    expect(Object.keys(files).toSorted()).toEqual([...saved, ...saved.map((it) => `spare/${it}`)]);
    expect(files[`spare/${HISTORY}`]).toBe(files[HISTORY]);
    expect(files[HISTORY].trim().split('\n')).toHaveLength(4);
  });
});

it('starts a new history file after 1,000 lines', async () => {
  const { folder, ids } = await playedFolder(0);
  const line = (number) => {
    const stamp = { version: 3, line: number, time: '2026-01-01T00:00:00.000Z' };
    return `${JSON.stringify({ ...stamp, type: 'renamed', playerId: ids[0], name: 'Noah', bankroll: 100_000 })}\n`;
  };
  await appendFile(
    join(folder, HISTORY),
    Array.from({ length: 997 }, (_, index) => line(index + 3)).join(''),
  );
  await editProfile(folder, ({ history }) => (history.lines = 999));
  const casino = casinoIn(folder);
  for (let round = 0; round < 3; round++) await playRoundAt(casino);
  expect((await filesIn(folder))['history/000002.jsonl'].trim().split('\n')).toHaveLength(2);
  expect(await verifyHistory(folder)).toEqual({ rounds: 3, problems: [] });
});

describe('when a save fails, no money moves, and play resumes once it is mended', () => {
  async function expectFailureThenSuccess({ folder, casino, room, settle }, cause, mend) {
    await expect(settle()).rejects.toMatchObject({
      code: 'storage',
      message: expect.stringContaining(cause),
    });
    expect(await casino.room()).toEqual(room);
    await mend();
    expect((await settle()).table.round.question).toBeNull();
    expect(await verifyHistory(folder)).toEqual({ rounds: 2, problems: [] });
  }

  it('after something stood in the way of the new profile', async () => {
    const table = await aboutToSettle();
    const [obstacle, history] = [
      join(table.folder, 'profile.json.tmp'),
      join(table.folder, HISTORY),
    ];
    const before = await readFile(history, 'utf8');
    await mkdir(obstacle);
    await expectFailureThenSuccess(table, 'Cannot save', async () => {
      expect(await readFile(history, 'utf8')).toBe(before);
      await rm(obstacle, { recursive: true });
    });
  });

  it.runIf(process.platform === 'linux').each(['.', 'spare'])(
    'after a full disk, at %s',
    async (at) => {
      const table = await aboutToSettle();
      const temporary = join(table.folder, at, 'profile.json.tmp');
      await symlink('/dev/full', temporary);
      await expectFailureThenSuccess(table, 'the disk is full', () =>
        rm(temporary, { force: true }),
      );
    },
  );

  it.skipIf(process.platform === 'win32')('after a read-only folder', async () => {
    const table = await aboutToSettle();
    actAsOrdinaryUser(table.folder);
    await chmod(table.folder, 0o555);
    await expectFailureThenSuccess(table, 'read-only', () => chmod(table.folder, 0o755));
  });

  it.skipIf(process.platform === 'win32')(
    'after a folder that was read-only at the start',
    async () => {
      const { folder, room } = await playedFolder(1);
      const casino = casinoIn(folder);
      actAsOrdinaryUser(folder);
      await chmod(folder, 0o555);
      expect(await casino.room()).toEqual({ ...room, locked: saying('read-only') });
      await expect(casino.send('dismissNotice')).rejects.toThrow('read-only');
      expect((await verifyHistory(folder)).problems).toEqual([]);
      await chmod(folder, 0o755);
      expect(await casino.room()).toEqual(room);
    },
  );
});

it.skipIf(process.platform === 'win32')('retries a rename that fails for a moment', async () => {
  const { folder, settle } = await aboutToSettle();
  // The temporary file is there already, so it can be written, and only its rename is denied.
  const temporary = join(folder, 'profile.json.tmp');
  await writeFile(temporary, '');
  actAsOrdinaryUser(folder);
  await chmod(folder, 0o555);
  const settling = settle();
  await expect
    .poll(() => readFile(temporary, 'utf8'), { interval: 5, timeout: 30_000 })
    .not.toBe('');
  await delay(100);
  await chmod(folder, 0o755);
  expect((await settling).table.round.question).toBeNull();
});

describe('one writer at a time', () => {
  it('refuses a second, lets readers in, and lets it in once the first has gone', async () => {
    const { folder, room } = await playedFolder(1);
    const [first, second] = [openCasino(folder), casinoIn(folder)];
    await first.room();
    const inUse = 'in use by another GoldDuke';
    expect(await second.room()).toEqual({ ...room, locked: saying(inUse) });
    await expect(second.send('dismissNotice')).rejects.toThrow(inUse);
    expect((await readSnapshot(folder)).profile.revision).toBe(room.revision);
    await first.close();
    expect(await second.room()).toEqual(room);
  });

  it('does not save over what another did since it last read', async () => {
    const { folder, ids } = await playedFolder(1);
    const suspended = new FolderStore(folder);
    const profile = await suspended.open();
    await suspended.close();
    const other = openCasino(folder);
    await playRoundAt(other);
    await other.close();
    const before = await filesIn(folder);
    const renamed = { type: 'renamed', playerId: ids[0], name: 'Kenneth', bankroll: 1000 };
    const entry = makeEntry(renamed, profile.history.lines + 1, new Date());
    await expect(suspended.write(profile, entry)).rejects.toThrow('just changed the profile');
    await suspended.close();
    expect(await filesIn(folder)).toEqual(before);
  });

  it('takes the lock again if its file is deleted', async () => {
    const { folder } = await playedFolder(0);
    const [first, second] = [casinoIn(folder), casinoIn(folder)];
    await first.room();
    await rm(join(folder, 'writer.lock'));
    await second.room();
    await expect(first.send('dismissNotice')).rejects.toThrow('in use by another GoldDuke');
  });
});

it('names a disk that has no locks, and the way out', async () => {
  const { folder, room } = await playedFolder(1);
  const require = createRequire(import.meta.url);
  const binding = require(join(dirname(require.resolve('fs-native-extensions')), 'binding.js'));
  vi.spyOn(binding, 'tryLock').mockImplementation(() => {
    throw Object.assign(new Error('no locks available'), { code: 'ENOLCK' });
  });
  const cause = /cannot lock files \(ENOLCK\).*local disk.*--user-data-dir.*--profile/;
  const casino = casinoIn(folder);
  expect(await casino.room()).toEqual({ ...room, locked: saying(cause) });
  await expect(casino.send('dismissNotice')).rejects.toThrow(cause);
  await expect(casinoIn(await temporaryFolder()).welcome('Noah')).rejects.toThrow(cause);
});

it.each([
  ['contradicts itself', (profile) => profile.players.pop(), 'no such player'],
  [
    'has a sum that is no number of cents',
    ({ players }) => (players[0].bankroll += 0.001),
    'multiple',
  ],
  [
    'is too large',
    (profile) => profile.notice.push(verbatim('x'.repeat(2 ** 24))),
    'limit of 16 MB',
  ],
])('commits no profile that %s', async (_, change, cause) => {
  const { folder } = await playedFolder(1);
  const [before, store] = [await filesIn(folder), new FolderStore(folder)];
  const draft = structuredClone(await store.open());
  change(draft);
  await expect(store.write(draft).finally(() => store.close())).rejects.toThrow(cause);
  expect(await filesIn(folder)).toEqual(before);
});
