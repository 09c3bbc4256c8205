import { spawn } from 'node:child_process';
import { rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { casinoIn, filesIn, playedFolder, temporaryFolder } from '#host/testing/folders.ts';
import { addPlayers, editProfile, playRoundAt } from '#host/testing/profiles.ts';
import { CLI, goldduke, watch } from './testing/goldduke.ts';

test('players, history and verify read a profile that another process has open', async () => {
  const { folder: profile, room } = await playedFolder(3);
  await casinoIn(profile).room();
  const players = room.players.map(({ name, bankroll }) => ({ name, bankroll }));
  expect((await goldduke('players --json', { profile })).json).toEqual([players]);
  expect((await goldduke('players', { profile })).stdout).toMatch(/^Noah +\$[\d,]+\nZoë +\$/);

  const rows = (await goldduke('history --csv', { profile })).stdout.trimEnd().split('\n');
  expect(rows).toHaveLength(7);
  expect(rows[0]).toBe('round,time,game,player,bet,outcome,net,bankroll');
  expect(rows[6]).toMatch(new RegExp(`^3,.*,goldduke,Zoë,25,.*,${players[1].bankroll}$`));

  const verdict = await goldduke('verify', { profile });
  expect(verdict).toMatchObject({ code: 0, stdout: expect.stringContaining('3 rounds') });
});

test('a folder with no profile has no players, and stays empty', async () => {
  const profile = await temporaryFolder();
  expect((await goldduke('players --json', { profile })).json).toEqual([[]]);
  expect((await goldduke('verify', { profile })).code).toBe(0);
  expect(await filesIn(profile)).toEqual({});
});

test('verify exits 1, and names what disagrees', async () => {
  const { folder: profile } = await playedFolder(2);
  await editProfile(profile, ({ players }) => (players[1].bankroll = 5000_00));
  const { code, stdout, stderr } = await goldduke('verify', { profile });
  expect({ code, stdout }).toEqual({
    code: 1,
    stdout: 'Verified 2 rounds, and found 1 problem.\n',
  });
  expect(stderr).toContain('Zoë has $5,000');
});

test('verify counts the rounds that it read from the spare copy', async () => {
  const { folder: profile } = await playedFolder(2);
  await writeFile(join(profile, 'history/000001.jsonl'), 'spoilt\n');
  const { stdout, stderr } = await goldduke('verify', { profile });
  expect(stdout).toMatch(/^Verified 2 rounds, and found /);
  expect(stderr).toContain('spare');
});

test('a name that was edited to hold control characters is printed without them', async () => {
  const { folder: profile } = await playedFolder(1);
  const file = 'history/000001.jsonl';
  const history = (await filesIn(profile))[file].replaceAll('Noah', 'No\\u001b[2J\\u009bah');
  await writeFile(join(profile, file), history, 'latin1');
  await writeFile(join(profile, 'profile.json'), '');
  await rm(join(profile, 'spare'), { recursive: true });
  for (const command of ['players', 'players --json', 'history --csv']) {
    const { stdout, stderr } = await goldduke(command, { profile });
    expect(stdout).toContain('[2J');
    expect(stdout + stderr).not.toMatch(/[^\P{Cc}\n]/u);
  }
});

test.each(['players', 'players --json', 'history --csv', 'verify'])(
  '%s fails if the folder is not there',
  async (command) => {
    const profile = join(await temporaryFolder(), 'mistyped');
    expect(await goldduke(command, { profile })).toMatchObject({
      code: 1,
      stdout: '',
      stderr: `goldduke: There is no folder ${profile}.\n`,
    });
  },
);

test.each(['players', 'history --csv', 'verify'])(
  '%s speaks of history past the profile',
  async (command) => {
    const { folder: profile } = await playedFolder(0);
    const older = (await filesIn(profile))['profile.json'];
    await playRoundAt(casinoIn(profile));
    for (const copy of ['profile.json', 'spare/profile.json']) {
      await writeFile(join(profile, copy), older, 'latin1');
    }
    const { code, stderr } = await goldduke(command, { profile });
    expect({ code, stderr }).toEqual({ code: 0, stderr: expect.stringContaining('goes on past') });
  },
);

test('a play that is refused still tells of a damaged profile', async () => {
  const { folder: profile } = await playedFolder(1);
  await writeFile(join(profile, 'profile.json'), '');
  const said = async () => (await goldduke('play', { profile })).stderr;
  expect(await said()).toMatch(/Its spare copy was read[^]*No round/);
  await rm(join(profile, 'spare/profile.json'));
  expect(await said()).toMatch(/back from the history[^]*No round/);
});

test.skipIf(process.platform === 'win32')(
  'output that its file has no room for fails',
  async () => {
    const { folder } = await playedFolder(12);
    const script = 'ulimit -f 1; "$0" "$1" history --csv --profile "$2" > "$2/out.csv"';
    const { ended } = watch(spawn('sh', ['-c', script, process.execPath, CLI, folder]));
    expect(await ended).toMatchObject({ code: 1, stderr: expect.stringContaining('cut short') });
  },
);

// Windows reports a path through a file as merely missing.
test
  .skipIf(process.platform === 'win32')
  .each(['players', 'history --csv', 'verify', 'play goldduke --players Noah'])(
  '%s says so if --profile names a file',
  async (command) => {
    const { folder } = await playedFolder(0);
    const { code, stdout, stderr } = await goldduke(command, {
      profile: join(folder, 'profile.json'),
    });
    expect({ code, stdout }).toEqual({ code: 1, stdout: '' });
    expect(stderr).toMatch(/^goldduke: .*a file where a folder should be.*\n$/);
  },
);

test('a saved name that holds another keyboard’s comma can be seated', async () => {
  const profile = await temporaryFolder();
  const casino = casinoIn(profile);
  await addPlayers(casino, ['王，小明']);
  await casino.close();
  await goldduke('play goldduke --players 王，小明，Ada', { profile });
  const [players] = (await goldduke('players --json', { profile })).json;
  expect(players.map(({ name }) => name)).toEqual(['王，小明', 'Ada']);
});
