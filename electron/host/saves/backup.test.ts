import {
  chmod,
  cp,
  readFile,
  realpath,
  rename,
  rm,
  symlink,
  truncate,
  writeFile,
} from 'node:fs/promises';
import { join } from 'node:path';
import { create } from 'tar';
import { describe, expect, it, onTestFinished } from 'vitest';
import { createService } from '../service.ts';
import {
  actAsOrdinaryUser,
  casinoIn,
  dropSpares,
  filesIn,
  playedFolder,
  temporaryFolder,
} from '../testing/folders.ts';
import { editProfile } from '../testing/profiles.ts';
import { verifyHistory } from '../review/verify.ts';
import { readSnapshot } from './profile-reader.ts';
import { savePractice } from './progress.ts';
import { saying } from '../testing/words.ts';

function serviceIn(folder) {
  const signals = [];
  const service = createService({ folder, onSignal: (signal) => signals.push(signal) });
  onTestFinished(() => service.close());
  return { ...service, signals };
}

async function backupOf(folder) {
  const file = join(await temporaryFolder(), 'saved games.tar.gz');
  await serviceIn(folder).backUp(file);
  return file;
}

/** Made by hand, so it may hold what no backup would. */
async function archiveOf(folder) {
  const file = join(await temporaryFolder(), 'by hand.tar.gz');
  await create({ file, cwd: folder, gzip: true }, ['.']);
  return file;
}

const reseeded = (room) => ({
  ...room,
  nextSeedHash: expect.not.stringMatching(room.nextSeedHash),
});

it('never deals the same cards after a restore', async () => {
  const { folder, room } = await playedFolder(1);
  const service = serviceIn(folder);
  const file = join(await temporaryFolder(), 'backup.tar.gz');
  await service.backUp(file);
  const seeds = new Set([room.nextSeedHash]);
  for (let time = 0; time < 2; time++) {
    await service.restore(file);
    seeds.add((await service.calls.room()).nextSeedHash);
  }
  expect(seeds.size).toBe(3);
});

it('moves bankrolls, history and practice to another computer, and keeps what it replaces', async () => {
  const [source, target] = [await playedFolder(2), await playedFolder(5)];
  await savePractice(source.folder, { playerId: source.ids[0], key: '16', streak: 1, lines: 2 });
  const service = serviceIn(target.folder);
  await service.calls.room();
  await service.restore(await backupOf(source.folder));
  expect(await service.calls.room()).toEqual(reseeded(source.room));
  expect(service.signals).toEqual([{ type: 'room-changed' }]);
  const files = await filesIn(target.folder);
  const kept = Object.keys(files).find((name) => name.startsWith('before-restore-'));
  const original = await filesIn(source.folder);
  const profile = files['profile.json'];
  expect(files).toEqual({
    ...original,
    ...{ 'profile.json': profile, 'spare/profile.json': profile, [kept]: expect.any(String) },
  });

  await service.restore(join(target.folder, kept));
  expect(await service.calls.room()).toEqual(reseeded(target.room));
  expect(await verifyHistory(target.folder)).toEqual({ rounds: 5, problems: [] });
});

it('restores over a profile that cannot be opened', async () => {
  const [source, target] = [await playedFolder(1), await playedFolder(1)];
  await editProfile(target.folder, (profile) => (profile.version = 4));
  const service = serviceIn(target.folder);
  await service.restore(await backupOf(source.folder));
  expect(await service.calls.room()).toEqual(reseeded(source.room));
});

it('finishes a restore that was killed half-way', async () => {
  const [source, target] = [await playedFolder(1), await playedFolder(3)];
  await cp(source.folder, join(target.folder, 'restore-ready'), { recursive: true });
  await rm(join(target.folder, 'profile.json'));
  expect(await casinoIn(target.folder).room()).toEqual(source.room);
  expect(await filesIn(target.folder)).toEqual(await filesIn(source.folder));
});

it.skipIf(process.platform === 'win32')(
  'stands by a restore that a fault stops half-way',
  async () => {
    const [source, target] = [await playedFolder(1), await playedFolder(3)];
    const [file, history] = [join(target.folder, 'backup.tar.gz'), join(target.folder, 'history')];
    await cp(await backupOf(source.folder), file);
    actAsOrdinaryUser(target.folder);
    await chmod(history, 0o555);
    const service = serviceIn(target.folder);
    await expect(service.restore(file)).rejects.toThrow('the restore finishes once that is mended');
    expect(service.signals).toEqual([{ type: 'room-changed' }]);
    expect((await readSnapshot(target.folder)).profile.revision).toBe(source.room.revision);
    expect(await verifyHistory(target.folder)).toEqual({ rounds: 1, problems: [] });
    await service.backUp(file);

    await chmod(history, 0o755);
    expect(await service.calls.room()).toEqual(reseeded(source.room));
    await service.restore(file);
    expect(await service.calls.room()).toEqual(reseeded(source.room));
  },
);

it.skipIf(process.platform === 'win32')('takes only its own files from an archive', async () => {
  const [source, target] = [await playedFolder(1), await temporaryFolder()];
  await writeFile(join(source.folder, 'notes.txt'), 'x');
  await symlink('notes.txt', join(source.folder, 'practice.json'));
  await serviceIn(target).restore(await archiveOf(source.folder));
  expect(Object.keys(await filesIn(target)).toSorted()).toEqual([
    expect.stringMatching(/^before-restore-/),
    'history/000001.jsonl',
    'profile.json',
    'spare/history/000001.jsonl',
    'spare/profile.json',
  ]);
});

describe('a backup that is reported restores whole', () => {
  const linkHistory = async (folder) => {
    const elsewhere = join(await temporaryFolder(), 'history');
    await rename(join(folder, 'history'), elsewhere);
    await symlink(elsewhere, join(folder, 'history'), 'junction');
    return elsewhere;
  };

  it.each([
    ['the profile was emptied', (folder) => writeFile(join(folder, 'profile.json'), '')],
    ['the profile was deleted', (folder) => rm(join(folder, 'profile.json'))],
    ['the history was deleted', (folder) => rm(join(folder, 'history'), { recursive: true })],
    ['the history is a link', linkHistory],
  ])('when %s under the open window', async (_, change) => {
    const [{ folder, room }, target] = [await playedFolder(2), await temporaryFolder()];
    const [service, other] = [serviceIn(folder), serviceIn(target)];
    await service.calls.room();
    await change(folder);
    const file = join(await temporaryFolder(), 'backup.tar.gz');
    expect(await service.backUp(file)).toEqual([]);
    await other.restore(file);
    expect((await other.calls.room()).players).toEqual(room.players);
    expect(await verifyHistory(target)).toEqual({ rounds: 2, problems: [] });
  });

  it('into a history that is a link, which stays one', async () => {
    const [source, { folder }] = [await playedFolder(1), await playedFolder(3)];
    const elsewhere = await linkHistory(folder);
    await serviceIn(folder).restore(await backupOf(source.folder));
    expect(await realpath(join(folder, 'history'))).toBe(await realpath(elsewhere));
    expect(await verifyHistory(folder)).toEqual({ rounds: 1, problems: [] });
  });

  it('so none is made of a file past the limit, and the last one stays', async () => {
    const { folder } = await playedFolder(1);
    const [service, file] = [serviceIn(folder), join(await temporaryFolder(), 'backup.tar.gz')];
    await service.backUp(file);
    const before = await readFile(file);
    await dropSpares(folder);
    await truncate(join(folder, 'history/000001.jsonl'), 17 * 2 ** 20);
    await expect(service.backUp(file)).rejects.toThrow(/No backup was made.*000001\.jsonl/);
    expect(await readFile(file)).toEqual(before);
  });

  it('or names its gaps, when it is made and before it is restored', async () => {
    const { folder } = await playedFolder(1);
    await dropSpares(folder);
    await rm(join(folder, 'history'), { recursive: true });
    const [service, file] = [serviceIn(folder), join(await temporaryFolder(), 'backup.tar.gz')];
    const gaps = [saying('lines 1 to 3')];
    expect(await service.backUp(file)).toEqual(gaps);
    expect(await service.checkBackup(file)).toEqual(gaps);
  });
});

describe('changes nothing for', () => {
  const rewriting = (change) => async (folder) => {
    const file = await backupOf(folder);
    await writeFile(file, change(await readFile(file)));
    return file;
  };
  const after = (change) => async (folder) => change(folder).then(() => archiveOf(folder));

  it.each([
    ['another kind of file', rewriting(() => 'round,time\n'.repeat(99)), 'not a usable'],
    ['an empty file', rewriting(() => ''), 'not a usable'],
    ['a backup cut short', rewriting((bytes) => bytes.subarray(0, -60)), 'not a usable'],
    [
      'a backup with no profile',
      after((folder) => rm(join(folder, 'profile.json'))),
      'no profile.json',
    ],
    [
      'a damaged profile',
      after((folder) => writeFile(join(folder, 'profile.json'), '')),
      'was empty',
    ],
    ['a newer profile', after((folder) => editProfile(folder, (json) => json.version++)), 'newer'],
    [
      'a file past the limit',
      after((folder) =>
        writeFile(join(folder, 'history/000002.jsonl'), Buffer.alloc(17 * 2 ** 20)),
      ),
      'limits',
    ],
  ])('%s', async (_, makeBackup, message) => {
    const [source, target] = [await playedFolder(1), await playedFolder(1)];
    const before = await filesIn(target.folder);
    const service = serviceIn(target.folder);
    await expect(service.restore(await makeBackup(source.folder))).rejects.toThrow(message);
    expect(await filesIn(target.folder)).toEqual(before);
    expect(await service.calls.room()).toEqual(target.room);
  });
});
