import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { MOST_PLAYERS } from '#shared/limits.ts';
import { readSnapshot } from '#host/saves/profile-reader.ts';
import { casinoIn, filesIn, playedFolder, temporaryFolder } from '#host/testing/folders.ts';
import {
  blackjackSetup,
  editProfile,
  findSeed,
  prepareProfile,
  readProfile,
  send,
} from '#host/testing/profiles.ts';
import { goldduke, start } from '../testing/goldduke.ts';

const NO_CARDS = [0, 0, 'n', 'n'];
const playersIn = async (folder) => (await readSnapshot(folder)).profile.players;
const namesIn = ({ seats }) => seats.map(({ name }) => name);

/** Noah has opened an HD duel with one attack card, and is offered a dependent one. */
async function openDuel() {
  const profile = await temporaryFolder();
  const args = 'play twenty-one --players Noah:youth,Ada --mode hd --lead first';
  const { code, stdout, stderr } = await goldduke(args, { profile, input: [50, 0, 1] });
  expect(code).toBe(0);
  expect(stderr).toContain('The round stays open.');
  const [, card] = /\[\+([\d.]+)\]/.exec(stdout);
  return { profile, card };
}

test('creates new people, finds old ones in any case, and saves what it reports', async () => {
  const profile = await temporaryFolder();
  await prepareProfile(profile, { players: ['Zoë'] });
  const args = ['play', 'goldduke', '--players', 'Bot:Chart, ZOË , Noah', '--json'];
  const { json } = await goldduke(args, { profile, input: [20, 30, 'n', 'n'] });
  expect(json[0].seats).toMatchObject([
    { name: 'Bot', bet: 10 },
    { name: 'Zoë', bet: 20 },
    { name: 'Noah', bet: 30 },
  ]);
  const people = json[0].seats.slice(1).map(({ name, bankroll }) => ({ name, bankroll }));
  expect(await playersIn(profile)).toMatchObject(people);
  expect((await goldduke('verify', { profile })).code).toBe(0);
});

test('says that --bankroll is for new people, when a saved one cannot afford the table', async () => {
  const profile = await temporaryFolder();
  await prepareProfile(profile, { players: ['Zoë'] });
  const args = 'play blackjack --players Zoë --limits 10000-100000 --bankroll 500000';
  const { code, stderr } = await goldduke(args, { profile });
  expect(code).toBe(1);
  expect(stderr).toMatch(
    /is for new people: Zoë keeps \$1,000\..*The smallest bet at Blackjack is/s,
  );
});

describe('an open round', () => {
  test.each([
    'play',
    'play twenty-one --players noah,ADA',
    'play twenty-one --players Noah:youth,Ada:adult --mode hd',
  ])('is shown and finished by "%s"', async (args) => {
    const { profile, card } = await openDuel();
    const input = ['n', 'n', ...NO_CARDS];
    const { json, stderr } = await goldduke(`${args} --json`, { profile, input });
    const [beforeQuestion] = /^.*?One more dependent card\?/s.exec(stderr);
    expect(beforeQuestion).toContain(`[+${card}]`);
    expect(json).toHaveLength(1);
    expect(json[0].seats[0]).toMatchObject({ total: Number(card), bankroll: 1050 });
    expect((await readProfile(profile)).tables['twenty-one'].seating.rules).toEqual({
      mode: 'hd',
      lead: 'first',
    });
  });

  test('keeps its rules, and other rules apply after it', async () => {
    const { profile, card } = await openDuel();
    const args = 'play twenty-one --players Noah,Ada --mode regular --json';
    const { json, stderr } = await goldduke(args, { profile, input: ['n', 'n', ...NO_CARDS] });
    expect(stderr).toContain('It keeps its own rules');
    expect(json[0].seats[0].total).toBe(Number(card));
    // Noah's age was not typed again, and is still his.
    expect((await readProfile(profile)).tables['twenty-one'].seating).toMatchObject({
      rules: { mode: 'regular' },
      seats: [{ role: 'youth' }, { role: 'adult' }],
    });
  });

  test('stops any other play, which changes nothing', async () => {
    const { profile } = await openDuel();
    const before = await filesIn(profile);
    for (const args of [
      'goldduke --players Noah,Ada',
      'twenty-one',
      'twenty-one --players Noah,Eve',
      'twenty-one --players Ada,Noah',
      'twenty-one --players Noah:adult,Ada',
      'twenty-one --players Noah,Ada:perfect',
    ]) {
      const { code, stderr } = await goldduke(`play ${args}`, { profile });
      expect(code).toBe(1);
      expect(stderr).toContain('Round 1, of Twenty-One, is still open (Noah:youth, Ada:adult).');
    }
    expect(await filesIn(profile)).toEqual(before);
  });

  // Windows cannot send a process Ctrl-C's signal.
  test.skipIf(process.platform === 'win32')('survives Ctrl-C', async () => {
    const { profile } = await openDuel();
    const before = await filesIn(profile);
    const { child, ended, saying } = start('play', { profile });
    await saying('One more dependent card?');
    child.kill('SIGINT');
    expect(await ended).toMatchObject({ code: 130, stderr: expect.stringContaining('stays open') });
    expect(await filesIn(profile)).toEqual(before);
  });
});

test('the same table goes on where it was left, and another starts afresh', async () => {
  const profile = await temporaryFolder();
  const play = (mode, input) =>
    goldduke(`play twenty-one --players Noah,Ada:casual --mode ${mode}`, { profile, input });
  await play('regular', [100, 10, 0, 'n', 'n']);
  const again = await play('regular', []);
  expect(again.stdout).toMatch(/Ada +\$1,100/);
  expect(again.stderr).toContain('Ada leads.');
  expect((await play('hd', [])).stdout).toMatch(/Ada +\$1,000/);
});

describe('a table that was left for another game', () => {
  const BLACKJACK = 'play blackjack --players Noah';
  const DUEL = 'play twenty-one --players Noah,Ada --mode regular --lead first';

  /** One round of blackjack, and then three of a duel in which only Ada takes a card. */
  async function playBoth() {
    const profile = await temporaryFolder();
    const nextSeed = findSeed(blackjackSetup(), [], ({ question }) =>
      question?.legal.includes('stand'),
    );
    await prepareProfile(profile, { nextSeed });
    await goldduke(BLACKJACK, { profile, input: [10, 's'] });
    const round = [10, ...NO_CARDS, 0, 1, 'n', 'n'];
    await goldduke(DUEL, { profile, input: [...round, ...round, ...round] });
    const { tables } = await readProfile(profile);
    expect(tables['twenty-one'].carry.wins).toEqual([0, 3]);
    expect(tables.blackjack.carry).not.toEqual(blackjackSetup().carry);
    return { profile, tables };
  }

  test('keeps its shoe and its score', async () => {
    const { profile, tables } = await playBoth();
    for (const args of [BLACKJACK, DUEL]) {
      const { code, stderr } = await goldduke(args, { profile });
      expect({ code, stderr }).toEqual({
        code: 0,
        stderr: expect.not.stringContaining('goldduke:'),
      });
      expect((await readProfile(profile)).tables).toEqual(tables);
    }
  });

  test('loses its unfinished match to other players, and says so', async () => {
    const { profile, tables } = await playBoth();
    await goldduke(BLACKJACK, { profile });
    const { code, stdout, stderr } = await goldduke(DUEL.replace('Ada', 'Eve'), { profile });
    expect(code).toBe(0);
    expect(stderr).toMatch(/^goldduke: .*the unfinished match is over.*\n/);
    expect(stdout).not.toContain('unfinished');
    const after = (await readProfile(profile)).tables;
    expect(after['twenty-one'].carry.wins).toEqual([0, 0]);
    expect(after.blackjack).toEqual(tables.blackjack);
  });
});

test('the first player keeps her lessons when she inherits a table from a computer of her name', async () => {
  const profile = await temporaryFolder();
  const [ada] = await prepareProfile(profile, { players: ['Ada'] });
  const lessons = { 'goldduke-first-hand': 2 };
  const learning = casinoIn(profile);
  await learning.noteProgress(ada, (player) => (player.lessons = lessons));
  await learning.close();
  expect((await goldduke('play goldduke --players Noah,Ada:perfect', { profile })).code).toBe(0);

  const casino = casinoIn(profile);
  const room = await send(casino, 'removePlayer', { playerId: (await playersIn(profile))[1].id });
  await casino.close();
  expect(await casinoIn(profile).room()).toEqual({ ...room, notice: null });
  expect(await playersIn(profile)).toMatchObject([{ name: 'Ada', lessons }]);
});

describe('a person who cannot afford to sit down', () => {
  async function playBroke(args, input, bankroll = 9) {
    const profile = await temporaryFolder();
    await prepareProfile(profile, { players: ['Noah', 'Ada'], bankrolls: [bankroll] });
    const run = await goldduke(`play ${args} --json`, { profile, input });
    expect(run.code).toBe(0);
    return { ...run, bankroll: (await playersIn(profile))[0].bankroll };
  }

  test('may rebuy', async () => {
    expect((await playBroke('goldduke --players Noah', ['25', 'y'])).bankroll).toBe(1000);
  });

  test('may decline, and the others play on', async () => {
    const { json, bankroll } = await playBroke('goldduke --players Noah,Ada', ['n', 25, 'n']);
    expect(json.map(namesIn)).toEqual([['Ada']]);
    expect(bankroll).toBe(9);
  });

  test.each(['goldduke --players Noah,Bot:chart', 'twenty-one --players Noah,Ada --mode hd'])(
    'ends the game by declining: %s',
    async (args) => {
      const { stderr, bankroll } = await playBroke(args, ['n', 25], 0);
      expect(stderr).toMatch(/Noah leaves the table\.\n$/);
      expect(bankroll).toBe(0);
    },
  );

  test('is not one with $9 at Twenty-One', async () => {
    const args = 'twenty-one --players Noah,Ada --mode hd';
    expect((await playBroke(args, [25, ...NO_CARDS, ...NO_CARDS])).json).toHaveLength(1);
  });
});

test('a bet above the bankroll is asked again', async () => {
  const profile = await temporaryFolder();
  await prepareProfile(profile, { bankrolls: [40] });
  const input = [41, 40, 'n'];
  const { json, stderr } = await goldduke('play goldduke --players Noah --json', {
    profile,
    input,
  });
  expect(stderr).toContain('Noah cannot bet $41');
  expect(json[0].seats[0].bet).toBe(40);
});

test('nobody is created unless everybody can be', async () => {
  const profile = await temporaryFolder();
  await prepareProfile(profile);
  await editProfile(profile, ({ players }) => {
    for (let id = 2; id < MOST_PLAYERS; id++)
      players.push({ id: `${id}`, name: `${id}`, bankroll: 0 });
  });
  const before = await filesIn(profile);
  const { code, stderr } = await goldduke('play goldduke --players Ada,Eve', { profile });
  expect(code).toBe(1);
  expect(stderr).toContain('at most');
  expect(await filesIn(profile)).toEqual(before);
});

test('tells of a recovery once', async () => {
  const { folder: profile } = await playedFolder(1);
  await writeFile(join(profile, 'profile.json'), '{');
  const play = () => goldduke('play goldduke --players Noah', { profile });
  expect((await play()).stderr).toContain('back from its spare copy');
  expect(await play()).toMatchObject({ code: 0, stderr: expect.not.stringContaining('goldduke:') });
});

test('is refused while another process has the profile', async () => {
  const profile = await temporaryFolder();
  await casinoIn(profile).room();
  const { code, stderr } = await goldduke('play goldduke --players Noah', { profile });
  expect(code).toBe(1);
  expect(stderr).toMatch(/^goldduke: .* is in use .*\n$/);
});

test.each(['play', 'play twenty-one --players Noah,Ada'])(
  '"%s" shows nothing of an open round while another process has the profile',
  async (args) => {
    const { profile } = await openDuel();
    await casinoIn(profile).room();
    const before = await filesIn(profile);
    // Its input stays open, so it cannot be waiting for an answer to find out.
    expect(await start(args, { profile }).ended).toMatchObject({
      code: 1,
      stdout: '',
      stderr: expect.stringMatching(/^goldduke: .* is in use .*\n$/),
    });
    expect(await filesIn(profile)).toEqual(before);
  },
);

test('a closed pipe ends the game quietly, with the profile sound', async () => {
  const profile = await temporaryFolder();
  const { child, ended } = start('play twenty-one --players a,b --mode hd --json', { profile });
  child.stdout.destroy();
  child.stdin.write([10, ...NO_CARDS, ...NO_CARDS, ''].join('\n'));
  const { code, stderr } = await ended;
  expect(code).toBe(0);
  expect(stderr).not.toMatch(/EPIPE|goldduke:/);
  expect((await goldduke('verify', { profile })).stdout).toContain('1 round,');
});
