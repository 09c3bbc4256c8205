/** No damage to any one file, and no loss of one, costs anything. */
import { readFileSync } from 'node:fs';
import { mkdir, readFile, rm, utimes, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { say } from '#shared/words/say.ts';
import { historyCsv } from '../review/history-csv.ts';
import { openService } from '../review/testing/service.ts';
import { verifyHistory } from '../review/verify.ts';
import {
  casinoIn,
  copyOf,
  dropSpares,
  filesIn,
  FIXTURES,
  playedFolder,
  rewrite,
  savedFolder,
} from '../testing/folders.ts';
import * as play from '../testing/profiles.ts';
import { historyMismatch } from './later-history.ts';
import { readHands, readPractice } from './progress.ts';
import { saying } from '../testing/words.ts';

const SAVED = [
  'days/2026-10.json',
  'days/2026-11-03.json',
  'days/2026-11.json',
  'history/000001.jsonl',
  'practice.json',
  'profile.json',
];
const FILES = [...SAVED, ...SAVED.map((path) => `spare/${path}`)];

/** Four people with every kind of progress, in the middle of a round of a paid event. */
async function fullFolder() {
  const folder = await savedFolder('format-2-full');
  const service = openService(folder);
  const { players, revision, table } = await service.room();
  const playerId = players[1].id;
  const day = { kind: 'day', playerId, date: '2026-11-03' };
  const { turn } = await service.startExercise(day);
  await service.answerExercise({ turn: turn.id, answer: turn.ask.question.legal[0], seconds: 1 });
  const drill = await service.startExercise({
    kind: 'drill',
    playerId,
    topic: 'chart',
    house: { game: 'goldduke', rules: { ties: 'push' }, roles: [null] },
  });
  await service.answerExercise({ turn: drill.turn.id, answer: 0, seconds: 1 });
  await service.choosePeople({ party: [playerId] });
  await service.renamePlayer({ revision, playerId: players[0].id, name: 'Augusta' });
  await service.close();
  await rm(join(folder, 'analysis'), { recursive: true, force: true });
  expect(table.round.question).not.toBeNull();
  expect(Object.keys(await filesIn(folder)).toSorted()).toEqual(FILES);
  return folder;
}

/** All that the folder holds for its people, and apart from it what they are told. */
async function everythingIn(folder) {
  const service = openService(folder);
  const { notice, ...room } = await service.room();
  const all = { room, csv: '', hands: await readHands(folder, '2026-11-03'), people: [] };
  for await (const rows of historyCsv(folder)) all.csv += rows;
  for (const { id: playerId } of room.players) {
    all.people.push([
      await service.lessons({ playerId }),
      await service.calendar({ playerId }),
      await service.scores({ playerId }),
      await readPractice(folder, playerId),
    ]);
  }
  await service.close();
  return { all, notice };
}

it('loses nothing with any one file, and is then ready to lose its twin', async () => {
  const original = await fullFolder();
  const { all } = await everythingIn(original);
  for (const file of FILES) {
    const folder = await copyOf(original);
    await rm(join(folder, file));
    const isSpare = file.startsWith('spare/');
    const notice = isSpare ? null : saying(`${file} was missing`);
    expect(await everythingIn(folder), file).toEqual({ all, notice });
    await rm(join(folder, isSpare ? file.slice('spare/'.length) : `spare/${file}`));
    expect((await everythingIn(folder)).all, file).toEqual(all);
    expect((await verifyHistory(folder)).problems).toEqual([]);
  }
});

it('loses nothing to random damage in any one file', async () => {
  const original = await fullFolder();
  const { all } = await everythingIn(original);
  const junk = fc.constantFrom('', '\0', '\n', '"', '}', '[', ',', 'null', '\uFFFD', 'x', '1', '0');
  const where = fc.noBias(fc.nat(9999));
  const damage = fc.tuple(fc.constantFrom(...FILES), where, fc.constantFrom(0, 1, 40, 1e6), junk);
  const property = fc.asyncProperty(damage, async ([file, share, length, insert]) => {
    const folder = await copyOf(original);
    await rewrite(folder, file, (text) => {
      // Format 2 gave its lines no checksum, so a digit in a time, say, cannot be judged.
      if (file.endsWith('.jsonl') && length < 40) insert = '\0';
      const at = Math.floor((share / 10_000) * text.length);
      return text.slice(0, at) + insert + text.slice(at + length);
    });
    expect((await everythingIn(folder)).all).toEqual(all);
    expect((await verifyHistory(folder)).problems).toEqual([]);
  });
  await fc.assert(property, { seed: 3, numRuns: 60 });
});

describe('a profile that cannot be trusted gives way to its spare, and is kept', () => {
  it.each([
    ['its last brace dropped', (text) => text.trimEnd().slice(0, -1), 'was not valid JSON'],
    ['one digit changed', (text) => text.replace('"bankroll": 9', '"bankroll": 1'), 'checksum'],
    ['one key changed', (text) => text.replace('"lessons"', '"lesions"'), 'checksum'],
    ['its version lowered', (text) => text.replace('"version": 3', '"version": 2'), 'wrong shape'],
    [
      'another folder’s in its place',
      () =>
        readFileSync(join(FIXTURES, 'format-2/profile.json'), 'utf8').replace(
          '"lines": 46',
          '"lines": 99',
        ),
      'another save folder',
    ],
    ['padding past the limit', (text) => text.padEnd(2 ** 24 + 1), 'up to 16 MB'],
  ])('with %s', async (_, damage, cause) => {
    const folder = await fullFolder();
    const { all } = await everythingIn(folder);
    await rewrite(folder, 'profile.json', damage);
    const damaged = await readFile(join(folder, 'profile.json'));
    expect((await verifyHistory(folder)).problems).toEqual([saying(cause)]);
    const found = await everythingIn(folder);
    expect(found).toEqual({ all, notice: saying(cause) });
    const [kept] = say(found.notice).match(/profile\.kept-[\w-]+\.json/);
    expect((await readFile(join(folder, kept))).equals(damaged)).toBe(true);
  });
});

it.each([
  ['"speed": "instant"', '"speed": "Fast"', { speed: 'fast' }, 'watching'],
  ['"speed": "instant"', '"speed": "warp"', {}, 'watching'],
  ['"speed": "instant",', '', {}, 'watching'],
  ['"muted": false', '"muted": true', { muted: true }, 'watching'],
  ['"coach": "watching"', '"coach": "OFF"', {}, 'off'],
  ['"coach": "watching"', '"coach": 7', {}, 'watching'],
  ['"currentGame": "goldduke"', '"currentGame": "GoldDuke"', {}, 'watching'],
])('takes an edit from %s to %s for no damage', async (before, after, changed, coach) => {
  const { folder, ids } = await playedFolder(1);
  const casino = casinoIn(folder);
  await casino.send('changeSettings', { speed: 'instant', fourColour: true });
  const room = await casino.send('changeCoaching', { playerId: ids[0], coach: 'watching' });
  await casino.close();
  expect(await readFile(join(folder, 'profile.json'), 'utf8')).toContain(before);
  await rewrite(folder, 'profile.json', (text) => text.replace(before, after));
  expect(await casinoIn(folder).room()).toEqual({
    ...room,
    settings: { ...room.settings, ...changed },
    players: room.players.with(0, { ...room.players[0], coach }),
  });
});

describe('an older file that is put back takes nothing back', () => {
  it.each([
    ['a card that was taken', (casino) => play.send(casino, 'answer', { seat: 0, answer: 0 })],
    ['a round that was settled', (casino) => play.finishRound(casino)],
  ])('not %s', async (_, playOn) => {
    const { folder } = await playedFolder(1);
    const first = play.openCasino(folder);
    await play.send(first, 'deal', { bets: [300, 300] });
    const older = await readFile(join(folder, 'profile.json'));
    const room = await playOn(first).finally(() => first.close());
    await writeFile(join(folder, 'profile.json'), older);
    const notice = saying('was older than the other saves');
    expect(await casinoIn(folder).room()).toEqual({ ...room, notice });
  });

  it('not an answer to a day’s deal', async () => {
    const folder = await fullFolder();
    const older = await readFile(join(folder, 'days/2026-11.json'));
    const service = openService(folder);
    const day = { kind: 'day', playerId: (await service.room()).players[1].id, date: '2026-11-03' };
    const { turn } = await service.startExercise(day);
    const { next } = await service.answerExercise({
      turn: turn.id,
      answer: turn.ask.question.legal[0],
      seconds: 1,
    });
    await writeFile(join(folder, 'days/2026-11.json'), older);
    expect((await service.startExercise(day)).marks).toEqual(next.marks);
  });
});

describe('a history file is named by verify, read from its spare, and mended', () => {
  const HISTORY = 'history/000001.jsonl';
  it.each([
    [
      'one digit changed',
      (folder) => rewrite(folder, HISTORY, (text) => text.replace('"bet":25', '"bet":35')),
      'line 3',
    ],
    [
      'a folder in its place',
      async (folder) => {
        await rm(join(folder, HISTORY));
        await mkdir(join(folder, HISTORY));
      },
      'lines 1 to 4',
    ],
  ])('with %s', async (_, damage, where) => {
    const { folder, room } = await playedFolder(2);
    const sound = await readFile(join(folder, HISTORY), 'utf8');
    await damage(folder);
    const named = saying(`${HISTORY} was missing or damaged at ${where}`);
    expect(await verifyHistory(folder)).toEqual({ rounds: 2, problems: [named] });
    expect(await casinoIn(folder).room()).toEqual({ ...room, notice: named });
    expect(await readFile(join(folder, HISTORY), 'utf8')).toBe(sound);
  });

  it('by the window’s Verify, when neither its size nor its date shows the damage', async () => {
    const { folder } = await playedFolder(2);
    await rewrite(folder, HISTORY, (text) => text.replace('"bet":25', '"bet":35'));
    await utimes(join(folder, HISTORY), 0, 0);
    expect(await openService(folder).verifyHistory()).toEqual({ rounds: 2, problems: [] });
  });

  it('before the next line, if it is deleted during play', async () => {
    const { folder } = await playedFolder(2);
    const casino = casinoIn(folder);
    await casino.room();
    await rm(join(folder, HISTORY));
    await play.playRoundAt(casino);
    await dropSpares(folder);
    expect(await verifyHistory(folder)).toEqual({ rounds: 3, problems: [] });
  });
});

it('keeps what can be read of a damaged practice record that has no spare', async () => {
  const folder = await savedFolder('format-2-full');
  const { positions } = JSON.parse(await readFile(join(folder, 'practice.json'), 'utf8'));
  await rewrite(folder, 'practice.json', (text) => text.slice(0, -20));
  const { notice, players } = await casinoIn(folder).room();
  expect(notice).toEqual(saying('practice.json was not valid JSON'));
  const kept = await Promise.all(players.map(({ id }) => readPractice(folder, id)));
  expect(new Set(kept.flat())).toEqual(new Set(positions.slice(0, -1)));
  expect(Object.keys(await filesIn(folder))).toContainEqual(
    expect.stringMatching(/^practice\.kept/),
  );
});

it('keeps an edited choice through damage to the rest, and through the loss of the file', async () => {
  for (const alsoEdit of [(text) => text, (text) => text.replace('Noah', 'Joah')]) {
    const { folder, room } = await playedFolder(1);
    await rewrite(folder, 'profile.json', (text) => alsoEdit(text).replace('"normal"', '"fast"'));
    await play.seal(folder);
    await rm(join(folder, 'profile.json'));
    const { settings, players } = await casinoIn(folder).room();
    expect([settings.speed, players]).toEqual(['fast', room.players]);
  }
});

it.each([
  ['empty', () => '', 'was empty'],
  ['of a higher version', (text) => text.replace('"version": 3', '"version": 7'), 'wrong shape'],
])('names a spare that is %s, and mends it', async (_, damage, cause) => {
  const { folder, room } = await playedFolder(1);
  await rewrite(folder, 'spare/profile.json', damage);
  expect(await historyMismatch(folder)).toEqual(
    saying(new RegExp(`^spare/profile.json .*${cause}`)),
  );
  expect(await casinoIn(folder).room()).toEqual(room);
  expect(await historyMismatch(folder)).toBeNull();
});

it('tells by a replay which copy of an older format’s round is right', async () => {
  const folder = await savedFolder('format-2-open-round');
  await play.seal(folder);
  await rewrite(folder, 'history/000001.jsonl', (text) => text.replace(/"net":(-?)/, '"net":$19'));
  expect((await casinoIn(folder).room()).notice).toEqual(saying('back from its spare'));
  expect(await verifyHistory(folder)).toEqual({ rounds: 3, problems: [] });
});

it('sets the spares aside once an earlier version has played on without them', async () => {
  const folder = await savedFolder('format-2-open-round');
  await play.seal(folder);
  const old = await filesIn(join(FIXTURES, 'format-2-open-round'));
  const { players, history } = JSON.parse(old['profile.json']);
  const [{ id: playerId, name, bankroll }] = players;
  const renamed = [1, 2].map((more) => {
    const stamp = { version: 2, line: history.lines + more, time: '2026-12-01T00:00:00.000Z' };
    return `${JSON.stringify({ ...stamp, type: 'renamed', playerId, name, bankroll })}\n`;
  });
  const played = old['history/000001.jsonl'] + renamed.join('');
  await writeFile(join(folder, 'history/000001.jsonl'), played);
  await writeFile(
    join(folder, 'profile.json'),
    old['profile.json'].replace('"lines": 5', '"lines": 7'),
  );
  expect((await casinoIn(folder).room()).notice).toEqual(
    saying(/earlier GoldDuke .* spare\.kept-/),
  );
  expect((await filesIn(folder))['spare/history/000001.jsonl'].slice(0, played.length)).toBe(
    played,
  );
});
