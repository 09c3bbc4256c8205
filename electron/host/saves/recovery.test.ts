/** The last resorts: what comes back when a file and its spare are both lost. */
import { chmod, mkdir, rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { say } from '#shared/words/say.ts';
import { exportHistory, historyCsv } from '../review/history-csv.ts';
import {
  actAsOrdinaryUser,
  casinoIn,
  filesIn,
  dropSpares,
  playedFolder as playedWithSpares,
  rewrite,
  savedFolder,
  temporaryFolder,
} from '../testing/folders.ts';
import {
  editProfile,
  goldDukeSeating,
  openCasino,
  playRoundAt,
  readProfile,
  reseal,
  send,
} from '../testing/profiles.ts';
import { verifyHistory } from '../review/verify.ts';
import { readSnapshot } from './profile-reader.ts';
import { saying } from '../testing/words.ts';

const HISTORY = 'history/000001.jsonl';

async function playedFolder(rounds) {
  const played = await playedWithSpares(rounds);
  await dropSpares(played.folder);
  return played;
}

const editJson = (change) => (text) => {
  const json = JSON.parse(text);
  change(json);
  return JSON.stringify(json);
};

const editLines = (change) => (text) => change(text.split('\n')).join('\n');

async function expectPlayGoesOn(casino, folder, ids) {
  await send(casino, 'openTable', { seating: goldDukeSeating(ids) });
  await playRoundAt(casino);
  return verifyHistory(folder);
}

describe('a damaged profile is kept aside, and the history gives back the players', () => {
  it.each([
    ['empty', () => '', 'was empty'],
    ['cut short', (text) => text.slice(0, 200), 'not valid JSON'],
    ['all NUL bytes', (text) => '\0'.repeat(text.length), 'not valid JSON'],
    ['saved in another encoding', (text) => Buffer.from(text, 'latin1'), 'not valid JSON in UTF-8'],
    ['past the size limit', (text) => text.padEnd(2 ** 24 + 1), 'up to 16 MB'],
    ['a list', () => '[]', 'wrong shape'],
    ['null', () => 'null', 'wrong shape'],
    [
      'wrong in one field',
      editJson((json) => (json.players[0].bankroll = '5')),
      'players.0.bankroll',
    ],
    [
      'holding a table under another game',
      editJson(({ tables }) => (tables['twenty-one'] = tables.goldduke)),
      'tables.twenty-one',
    ],
    ['short of a seated player', editJson((json) => json.players.pop()), 'contradicted itself'],
    [
      'open at a finished round',
      editJson((json) => (json.openRound = json.tables.goldduke.lastRound)),
      'is finished',
    ],
  ])('when it is %s', async (_, damage, cause) => {
    const { folder, room, ids } = await playedFolder();
    await rewrite(folder, 'profile.json', damage);
    const before = await filesIn(folder);
    expect((await readSnapshot(folder)).profile.players).toMatchObject(
      room.players.map(({ id }) => ({ id })),
    );
    expect((await verifyHistory(folder)).problems).toEqual([saying(cause)]);
    expect(await filesIn(folder)).toEqual(before);

    const casino = casinoIn(folder);
    const { players, notice } = await casino.room();
    expect(players).toEqual(room.players);
    expect(notice).toEqual(saying(cause));
    const [kept] = say(notice).match(/profile\.kept-[\w-]+\.json/);
    expect((await filesIn(folder))[kept]).toBe(before['profile.json']);
    expect((await casino.send('dismissNotice')).notice).toBeNull();
    expect(await expectPlayGoesOn(casino, folder, ids)).toEqual({ rounds: 5, problems: [] });
  });

  it('when it is deleted, with renames and removals as they were', async () => {
    const { folder, ids } = await playedFolder();
    const first = openCasino(folder);
    await send(first, 'renamePlayer', { playerId: ids[0], name: 'Kenneth' });
    const { players, nextSeedHash } = await send(first, 'removePlayer', { playerId: ids[1] });
    await first.close();
    await dropSpares(folder);
    await rm(join(folder, 'profile.json'));
    const room = await casinoIn(folder).welcome('Player 1');
    expect(room).toMatchObject({ players, notice: saying('was missing') });
    expect(room.nextSeedHash).not.toBe(nextSeedHash);
  });

  it('when there is no history either, and the room starts afresh', async () => {
    const folder = await temporaryFolder();
    await writeFile(join(folder, 'profile.json'), '{');
    expect((await casinoIn(folder).room()).notice).toEqual(saying(/starts afresh.*kept as/));
  });

  it('with distinct names, when the line that removed a player is lost too', async () => {
    const { folder, ids } = await playedFolder(0);
    const first = openCasino(folder);
    await send(first, 'removePlayer', { playerId: ids[0] });
    await send(first, 'addPlayer', { name: 'Noah' });
    await first.close();
    await dropSpares(folder);
    await rewrite(
      folder,
      HISTORY,
      editLines((lines) => lines.toSpliced(2, 1)),
    );
    await rm(join(folder, 'profile.json'));
    const { players, notice } = await casinoIn(folder).room();
    expect(players.map(({ name }) => name)).toEqual(['Noah', 'Zoë', 'Noah 2']);
    expect(notice).toEqual(saying('line 3'));
  });
});

it.each([
  ['another bankroll', ({ setup }) => (setup.seats[0].cash += 8000)],
  ['another number', (round) => (round.round = 1)],
])('an open round with %s is damage, and is never settled', async (_, change) => {
  const { folder, room } = await playedFolder(2);
  const first = openCasino(folder);
  await send(first, 'deal', { bets: [10, 10] });
  await first.close();
  await editProfile(folder, ({ openRound }) => change(openRound));
  expect(await casinoIn(folder).room()).toMatchObject({
    players: room.players,
    table: { round: { number: 2, question: null } },
    notice: saying('open round'),
  });
});

it('an open round with another score than its table’s is damage', async () => {
  const folder = await savedFolder('format-1-open-duel');
  const first = openCasino(folder);
  await first.send('dismissNotice');
  await first.close();
  await editProfile(folder, ({ openRound }) => openRound.setup.carry.draws++);
  expect((await casinoIn(folder).room()).notice).toEqual(saying('open round'));
});

it.each([
  ['its last lines garbled', editLines((lines) => lines.fill('{"li', 4))],
  ['no line that can be read', (text) => Buffer.from(text, 'utf16le')],
])('a recovery from a history with %s says that rounds may be missing', async (_, damage) => {
  const { folder } = await playedFolder();
  await rewrite(folder, HISTORY, damage);
  await rm(join(folder, 'profile.json'));
  expect((await casinoIn(folder).room()).notice).toEqual(saying('later rounds may be missing'));
});

it('a folder in place of a history file is a gap, and play goes on', async () => {
  const { folder, ids } = await playedFolder();
  await rm(join(folder, HISTORY));
  await mkdir(join(folder, HISTORY));
  const problems = [saying('lines 1 to 6')];
  expect(await verifyHistory(folder)).toEqual({ rounds: 0, problems });
  expect(await expectPlayGoesOn(casinoIn(folder), folder, ids)).toEqual({ rounds: 1, problems });
});

it.skipIf(process.platform === 'win32')(
  'a history file that may not be read is named, and left alone',
  async () => {
    const { folder, ids } = await playedFolder();
    actAsOrdinaryUser(folder);
    await chmod(join(folder, HISTORY), 0o000);
    const casino = casinoIn(folder);
    const named = /^Cannot read .*000001\.jsonl: .*permission is denied/;
    await expect(verifyHistory(folder)).rejects.toThrow(named);
    await expect(exportHistory(folder, join(folder, 'export.csv'))).rejects.toThrow(named);
    await expect(send(casino, 'addPlayer', { name: 'Ada' })).rejects.toThrow(named);
    await chmod(join(folder, HISTORY), 0o644);
    expect(await expectPlayGoesOn(casino, folder, ids)).toEqual({ rounds: 5, problems: [] });
  },
);

it.each([
  ['the last two swapped', (lines) => lines.toSpliced(4, 2, lines[5], lines[4])],
  ['the newest first', (lines) => lines.toReversed()],
  ['each one twice', (lines) => [...lines, ...lines]],
])('history lines with %s are all kept', async (_, reorder) => {
  const { folder, ids } = await playedFolder();
  await rewrite(folder, HISTORY, editLines(reorder));
  expect(await expectPlayGoesOn(casinoIn(folder), folder, ids)).toEqual({
    rounds: 5,
    problems: [],
  });
});

it('loses not even the open round if the profile is damaged while the room is open', async () => {
  const { folder } = await playedFolder(1);
  const casino = casinoIn(folder);
  const { table } = await send(casino, 'deal', { bets: [10, 10] });
  await dropSpares(folder);
  await writeFile(join(folder, 'profile.json'), 'oops');
  expect(await casino.room()).toMatchObject({ table, notice: saying('kept as') });
});

describe('with a damaged history, bankrolls stand, play goes on and the gap is named', () => {
  it.each([
    ['a line garbled', editLines((lines) => lines.with(3, '{"li')), 4, /line 4 .*takes round 2\./],
    [
      'lines removed',
      editLines((lines) => lines.toSpliced(2, 2)),
      3,
      /lines 3 to 4 .*rounds 1 to 2\./,
    ],
    ['its end cut off', (text) => text.slice(0, -40), 4, /line 6 .*takes round 4\./],
    ['all NUL bytes', (text) => '\0'.repeat(text.length), 1, /lines 1 to 6 .*rounds 1 to 4\./],
    ['no file', null, 1, /lines 1 to 6 \(history\/000001.jsonl\)/],
  ])('%s', async (_, damage, rounds, gap) => {
    const { folder, room, ids } = await playedFolder();
    await (damage
      ? rewrite(folder, HISTORY, damage)
      : rm(join(folder, 'history'), { recursive: true }));
    const casino = casinoIn(folder);
    expect(await casino.room()).toEqual(room);
    const problems = [saying(gap)];
    expect(await expectPlayGoesOn(casino, folder, ids)).toEqual({ rounds, problems });

    const [warnings, chunks] = [[], []];
    for await (const chunk of historyCsv(folder, { onWarning: (text) => warnings.push(text) }))
      chunks.push(chunk);
    expect(chunks.join('').trim().split('\n')).toHaveLength(1 + 2 * rounds);
    expect(warnings).toEqual([saying('missing or damaged')]);

    await editProfile(folder, ({ players }) => (players[0].bankroll += 100));
    expect((await verifyHistory(folder)).problems.at(-1)).toEqual(saying('adds up to'));
  });
});

describe('files that an editor saved again open as before', () => {
  const reversed = (_, value) =>
    value?.constructor === Object ? Object.fromEntries(Object.entries(value).reverse()) : value;

  it.each([
    ['a byte-order mark', (text) => `\uFEFF${text}`],
    ['CRLF', (text) => text.replaceAll('\n', '\r\n')],
    ['no last line end', (text) => text.trimEnd()],
    [
      'another key order',
      (text) =>
        text
          .split(/\n(?=\{)/)
          .map((json) => JSON.stringify(JSON.parse(json), reversed))
          .join('\n'),
    ],
  ])('with %s', async (_, resave) => {
    const { folder, room, ids } = await playedWithSpares();
    for (const file of ['profile.json', HISTORY]) await rewrite(folder, file, resave);
    const casino = casinoIn(folder);
    expect(await casino.room()).toEqual(room);
    expect(await expectPlayGoesOn(casino, folder, ids)).toEqual({ rounds: 5, problems: [] });
  });
});

describe('is refused, with the files untouched', () => {
  it.each([
    [
      'a newer profile',
      (folder) => editProfile(folder, (json) => Object.assign(json, { version: 4, players: {} })),
      'newer GoldDuke',
    ],
    [
      'a newer history with no profile',
      async (folder) => {
        await rewrite(folder, HISTORY, (text) => text.replaceAll('"version":3', '"version":4'));
        await rm(join(folder, 'profile.json'));
      },
      'newer GoldDuke',
    ],
    [
      'a profile with a house rule that this version does not know',
      (folder) => reseal(folder, ({ tables }) => (tables.goldduke.seating.rules.jokers = 2)),
      'newer GoldDuke',
    ],
    [
      'a profile with a round that a newer engine dealt',
      (folder) => reseal(folder, ({ tables }) => tables.goldduke.lastRound.engine++),
      'newer GoldDuke',
    ],
  ])('%s', async (_, change, message) => {
    const { folder } = await playedFolder(1);
    await change(folder);
    const before = await filesIn(folder);
    await expect(casinoIn(folder).room()).rejects.toThrow(message);
    await expect(verifyHistory(folder)).rejects.toThrow(message);
    expect(await filesIn(folder)).toEqual(before);
  });
});

describe('with no spare, random damage moves no money', () => {
  // No digit is put in or taken out singly: that makes another sound file, which `verify` catches.
  const junk = fc.oneof(
    fc.constantFrom('\0', '\n', '"', '}', '[', ',', 'null', '\uFFFD'),
    fc.stringMatching(/^[g-z]{1,8}$/),
  );
  const damage = fc.tuple(fc.noBias(fc.nat(9999)), fc.constantFrom(0, 40, 400, 1e6), junk);
  const apply = (text, [where, length, insert]) => {
    const at = Math.floor((where / 10000) * text.length);
    return text.slice(0, at) + insert + text.slice(at + length);
  };

  it.each(['profile.json', HISTORY])('in %s', async (file) => {
    const { folder, room } = await playedFolder();
    const originals = await filesIn(folder);
    const property = fc.asyncProperty(damage, async (edit) => {
      await dropSpares(folder);
      for (const [name, text] of Object.entries(originals))
        await writeFile(join(folder, name), text, 'latin1');
      await rewrite(folder, file, (text) => apply(text, edit));
      await verifyHistory(folder);
      const casino = openCasino(folder);
      const { players } = await send(casino, 'addPlayer', { name: 'Ada' }).finally(() =>
        casino.close(),
      );
      const bankrolls = [...room.players.map(({ bankroll }) => bankroll), 1000];
      expect(players.map(({ bankroll }) => bankroll)).toEqual(bankrolls);
      expect((await readProfile(folder)).history.lines).toBe(7);
    });
    await fc.assert(property, { seed: 24, numRuns: 40 });
  });
});
