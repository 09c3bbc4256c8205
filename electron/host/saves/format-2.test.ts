/**
 * The fixtures were written by the released program, and never change. `format-2` was saved in the
 * middle of a split, in a blackjack tournament, and `format-2-full` in a paid event of the ladder.
 */
import { readFile, rm } from 'node:fs/promises';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { Coach } from '#engine/coach.ts';
import { ENGINES } from '#engine/games/registry.ts';
import { DEFAULT_SETTINGS } from '#shared/settings.ts';
import { say } from '#shared/words/say.ts';
import { openService } from '../review/testing/service.ts';
import { verifyHistory } from '../review/verify.ts';
import {
  casinoIn,
  filesIn,
  FIXTURES,
  rewrite,
  savedFolder,
  temporaryFolder,
} from '../testing/folders.ts';
import * as play from '../testing/profiles.ts';
import { saying } from '../testing/words.ts';
import { playOut } from '../tournament/testing/play.ts';
import { parseEntry } from './entries.ts';
import { readSnapshot } from './profile-reader.ts';
import { readPractice } from './progress.ts';

const HISTORY = 'history/000001.jsonl';
const PLAYERS = [
  { name: 'Noah', bankroll: 980 },
  { name: 'Zoë', bankroll: 940 },
];
const SPLIT = { hand: [8, 10], hands: 2, up: 10, left: [24, 22, 23, 23, 22, 21, 21, 24, 90, 24] };
const STANDINGS = [
  { name: 'Zoë', score: 1020 },
  { name: 'Noah', score: 990 },
  { name: 'Robot 1', score: 980 },
];

it('is read without a change to any file, with its sums in dollars still', async () => {
  const folder = await savedFolder('format-2');
  const files = await filesIn(folder);
  const read = (file) => readFile(join(folder, file), 'utf8');
  const { version, notice, ...saved } = JSON.parse(await read('profile.json'));
  expect([version, notice]).toEqual([2, null]);
  for (const player of saved.players) delete player.days;
  expect((await readSnapshot(folder)).profile).toMatchObject(saved);
  for (const line of (await read(HISTORY)).trim().split('\n')) {
    expect(parseEntry(line)).toMatchObject({ ...JSON.parse(line), version: 3 });
  }
  expect(await readPractice(folder, saved.players[0].id)).toMatchObject([{ streak: 1 }]);
  expect(await verifyHistory(folder)).toEqual({ rounds: 29, problems: [] });
  expect(await filesIn(folder)).toEqual(files);
});

it('is marked on opening, in the two places where an older version looks', async () => {
  const folder = await savedFolder('format-2');
  const before = await filesIn(folder);
  await casinoIn(folder).room();
  expect(await play.readProfile(folder)).toMatchObject({
    version: 3,
    players: [{ bankroll: 98_000 }, {}],
  });
  const history = (await filesIn(folder))[HISTORY];
  expect(JSON.parse(history.replace(before[HISTORY], ''))).toMatchObject({
    version: 3,
    type: 'upgraded',
  });
});

it.each([
  ['in place', async () => openService(await savedFolder('format-2'))],
  [
    'through a backup',
    async () => {
      const file = join(await temporaryFolder(), 'backup.tar.gz');
      expect(await openService(await savedFolder('format-2')).backUp(file)).toEqual([]);
      const service = openService(await temporaryFolder());
      await service.restore(file);
      return service;
    },
  ],
])('shows the split, the tournament and all progress, %s', async (_, open) => {
  const service = await open();
  const room = await service.room();
  expect(room).toMatchObject({
    notice: null,
    players: PLAYERS,
    table: { round: { question: { position: SPLIT } } },
    tournament: { round: 2, standings: STANDINGS },
  });
  expect(room.players[1].badge).toEqual({ colour: 'ruby', emblem: 'cat' });
  const noah = { playerId: room.players[0].id };
  expect((await service.lessons(noah)).filter(({ played }) => played)).toMatchObject([
    { id: 'goldduke-first-hand', played: 2 },
  ]);
  expect((await service.calendar(noah)).days).toEqual({ '2026-12-26': { answered: 10, score: 9 } });
  expect(await service.scores(noah)).toEqual({
    'goldduke chart': { right: 11, outOf: 12, seconds: 24 },
  });
  const { climbs } = await service.ladder(noah);
  expect(climbs[1].events.map(({ status }) => status)).toEqual(['won', 'open', 'locked']);
});

it('plays on, to the end of the tournament and then at each game’s table', async () => {
  const folder = await savedFolder('format-2');
  const casino = casinoIn(folder);
  const coach = new Coach(ENGINES);
  const { usualSeatings } = (await playOut(casino)).at(-1);
  for (const game of ['goldduke', 'twenty-one', 'blackjack']) {
    await play.send(casino, 'takeSeats', { seating: usualSeatings[game] });
    await play.playRoundAt(casino, 20, ({ position }) => coach.move('perfect', position));
  }
  const { rounds } = (await play.readProfile(folder)).history;
  expect(rounds).toBeGreaterThan(29 + 3);
  expect(await verifyHistory(folder)).toEqual({ rounds, problems: [] });
});

it('has its bankrolls, ladder and tournament rebuilt from the history alone', async () => {
  const folder = await savedFolder('format-2');
  await rm(join(folder, 'profile.json'));
  const service = openService(folder);
  const room = await service.room();
  expect(room).toMatchObject({ players: PLAYERS, tournament: { standings: STANDINGS } });
  expect(room.notice).toEqual(saying('The tournament goes on.'));
  const { climbs } = await service.ladder({ playerId: room.players[0].id });
  expect(climbs[1].events[0].status).toBe('won');
});

/** A house rule or a setting that has been added since has its default. */
const FULL = JSON.parse(
  await readFile(join(FIXTURES, 'format-2-full.shown.json'), 'utf8'),
  (key, value) =>
    key === 'rules' && 'decks' in value
      ? { ...ENGINES.blackjack.rulebook.defaults, ...value }
      : value,
);
FULL.settings = { ...DEFAULT_SETTINGS, ...FULL.settings };
const NOAH = FULL.players[1];

/** In the shape that the released program's answers were recorded in. */
async function shownBy(service) {
  const { players, settings, honours, tournament, table, usualSeatings } = await service.room();
  const byPlayer = {};
  for (const { id: playerId } of players) {
    const lessons = (await service.lessons({ playerId })).filter(({ played }) => played);
    const { days } = await service.calendar({ playerId });
    const reviews = {};
    for (const date of Object.keys(days)) {
      const { result, marks, turn } = await service.startExercise({ kind: 'day', playerId, date });
      reviews[date] = result?.map(({ puzzle, answer, isRight, hint }) => ({
        ...{ position: puzzle.question.position, answer, isRight, best: hint.best.answer },
      })) ?? { hand: marks.length, position: turn.ask.question.position };
    }
    byPlayer[playerId] = {
      lessons: Object.fromEntries(lessons.map(({ id, played }) => [id, played])),
      ...{ scores: await service.scores({ playerId }), days, reviews },
    };
  }
  const { question, events, seedHash } = table?.round ?? {};
  const standings = tournament?.standings.map(({ rival, ...rest }) => ({
    ...rest,
    opponent: rival && { ...rival, plays: say(rival.plays), bets: rival.bets && say(rival.bets) },
  }));
  for (const player of players) player.whyNotRemove &&= say(player.whyNotRemove);
  return {
    players: players.map(({ roles: _, startingBankroll: __, ...player }) => player),
    settings,
    honours,
    standings,
    question,
    events,
    seedHash,
    usualSeatings,
    byPlayer,
  };
}

const garble = (line) => (text) =>
  text
    .split('\n')
    .with(line - 1, '{"li')
    .join('\n');

describe('a folder with every kind of progress shows all that the release did', () => {
  const edit = (change) => (folder) => rewrite(folder, 'profile.json', change);

  it.each([
    ['as it is', async () => {}, null],
    [
      'with its codes in capitals',
      edit((text) =>
        text.replace(/"(fast|watching|ivy|blackjack)",?$/gm, (code) => code.toUpperCase()),
      ),
      null,
    ],
    [
      'without the last brace',
      edit((text) => text.trimEnd().slice(0, -1)),
      /not valid JSON.*repaired/,
    ],
    [
      'with a comma lost',
      edit((text) => text.replace('"version": 2,', '"version": 2')),
      /repaired/,
    ],
    [
      'with a bankroll that is no number',
      edit((text) => text.replace('"bankroll": 950', '"bankroll": "x"')),
      /players.0.bankroll/,
    ],
    [
      'without the last brace, and a round of the event',
      async (folder) => {
        await rewrite(folder, 'profile.json', (text) => text.trimEnd().slice(0, -1));
        await rewrite(folder, HISTORY, garble(50));
      },
      /line 50 .* The Garden Party goes on/,
    ],
  ])('%s', async (_, damage, notice) => {
    const folder = await savedFolder('format-2-full');
    await damage(folder);
    const service = openService(folder);
    expect(await shownBy(service)).toEqual(FULL);
    expect((await service.room()).notice).toEqual(notice && saying(notice));
    await service.close();
    expect(await shownBy(openService(folder))).toEqual(FULL);
  });

  it('from its backup, with other cards to come', async () => {
    const service = openService(await temporaryFolder());
    await service.restore(join(FIXTURES, 'format-2-backup.tar.gz'));
    expect(await shownBy(service)).toEqual({
      ...FULL,
      seedHash: expect.not.stringMatching(FULL.seedHash),
    });
  });
});

describe('a paid event whose profile is gone', () => {
  it.each([
    ['goes on from a whole history', 0, NOAH.bankroll, 'The Garden Party goes on.'],
    [
      'goes on past a lost line that is not its own',
      20,
      NOAH.bankroll,
      'The Garden Party goes on.',
    ],
    [
      'goes on from before a last round that is lost',
      51,
      NOAH.bankroll,
      'The Garden Party goes on.',
    ],
    [
      'is refunded for a round that is lost',
      50,
      NOAH.bankroll + 100,
      'The Garden Party cannot go on. Its entry of $100 is refunded to Noah.',
    ],
    ['costs nothing if its entry is lost', 48, NOAH.bankroll + 100, 'no entry is taken for it'],
  ])('%s', async (_, line, bankroll, said) => {
    const folder = await savedFolder('format-2-full');
    if (line) await rewrite(folder, HISTORY, garble(line));
    for (const time of [0, 1]) {
      await rm(join(folder, 'profile.json'));
      await rm(join(folder, 'spare/profile.json'), { force: true });
      const casino = play.openCasino(folder);
      const room = await casino.room().finally(() => casino.close());
      expect(room.players[1].bankroll).toBe(bankroll);
      expect(room.tournament?.event.id).toBe(bankroll === NOAH.bankroll ? 'garden' : undefined);
      if (time === 0) expect(room.notice).toEqual(saying(said));
    }
    const gaps = line && line < 51 ? [saying(`line ${line} `)] : [];
    expect((await verifyHistory(folder)).problems).toEqual(gaps);
  });

  it('has its refund in History', async () => {
    const folder = await savedFolder('format-2-full');
    await rewrite(folder, HISTORY, garble(50));
    await rm(join(folder, 'profile.json'));
    const { transfers } = await openService(folder).historyOverview({ playerId: NOAH.id });
    expect(transfers).toMatchObject({ entry: -100, refund: 100 });
  });
});

it('opens a profile that the release saved with a computer named as a person', async () => {
  const folder = await savedFolder('format-2-open-round');
  await play.editProfile(folder, (profile) => {
    const seats = [
      { playerId: profile.players[0].id, role: null },
      { computer: 'perfect', name: 'Noah', role: null },
    ];
    const seating = { game: 'goldduke', rules: { ties: 'push' }, seats };
    profile.tables.goldduke = {
      seating,
      computerCash: [null, 1000],
      bets: [25, 10],
      carry: null,
      lastRound: null,
    };
    Object.assign(profile, { currentGame: 'goldduke', openRound: null });
  });
  const casino = casinoIn(folder);
  const { notice, usualSeatings } = await casino.room();
  expect(notice).toBeNull();
  const { table } = await play.send(casino, 'takeSeats', { seating: usualSeatings.goldduke });
  expect(table.seats.map(({ name }) => name)).toEqual(['Noah', 'The Baron']);
});

it('opens a profile that the release saved past its own limit, and no longer grows with days', async () => {
  const folder = await savedFolder('format-2-open-round');
  const dates = Array.from({ length: 100 }, (_, day) =>
    new Date(Date.UTC(2026, 0, 1 + day)).toISOString().slice(0, 10),
  );
  const days = Object.fromEntries(dates.map((date) => [date, '0+ 1- 0+ 37- 0+ 1+ 0+ 1+ 2+ 0+']));
  await play.editProfile(folder, ({ players }) => {
    for (let id = 1; id < 1000; id++)
      players.push({ id: `${id}`, name: `Pupil ${id}`, bankroll: 1000, days });
  });
  const size = async () => (await readFile(join(folder, 'profile.json'))).length;
  expect(await size()).toBeGreaterThan(4 * 2 ** 20);
  const service = openService(folder);
  expect((await service.room()).notice).toBeNull();
  const shown = Object.values((await service.calendar({ playerId: '999' })).days);
  expect(shown).toEqual(Array(100).fill({ answered: 10, score: 8 }));
  expect(await size()).toBeLessThan(200_000);
  expect(await service.backUp(join(await temporaryFolder(), 'backup.tar.gz'))).toEqual([]);
});

it('does not deal a settled round’s cards again from a profile that is put back', async () => {
  const folder = await savedFolder('format-2-open-round');
  const older = await readFile(join(folder, 'profile.json'));
  const first = play.openCasino(folder);
  const { round } = (await first.room()).table;
  await play.finishRound(first, () => 'stand').finally(() => first.close());
  await rm(join(folder, 'spare/profile.json'));
  await rewrite(folder, 'profile.json', () => older);
  const casino = casinoIn(folder);
  const again = (await casino.room()).table.round;
  expect(again).toEqual({ ...round, seedHash: expect.not.stringMatching(round.seedHash) });
  await play.finishRound(casino, () => 'stand');
  expect(await verifyHistory(folder)).toEqual({ rounds: 4, problems: [] });
});
