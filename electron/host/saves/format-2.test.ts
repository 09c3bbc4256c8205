/** The fixture was saved in the middle of a split, in a blackjack tournament. It never changes. */
import { readFile, rm } from 'node:fs/promises';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { Coach } from '#engine/coach.ts';
import { openService } from '../review/testing/service.ts';
import { verifyHistory } from '../review/verify.ts';
import { casinoIn, filesIn, savedFolder, temporaryFolder } from '../testing/folders.ts';
import * as play from '../testing/profiles.ts';
import { playOut } from '../tournament/testing/play.ts';
import { parseEntry } from './entries.ts';
import { readPractice } from './practice-record.ts';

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

it('opens whole: every saved field is read, and no file changes', async () => {
  const folder = await savedFolder('format-2');
  const files = await filesIn(folder);
  const read = (file) => readFile(join(folder, file), 'utf8');
  const { version, ...saved } = JSON.parse(await read('profile.json'));
  expect(version).toBe(2);
  expect(await casinoIn(folder).withProfile((profile) => profile)).toMatchObject(saved);
  for (const line of (await read(HISTORY)).trim().split('\n')) {
    expect(parseEntry(line)).toMatchObject({ ...JSON.parse(line), version: expect.any(Number) });
  }
  expect((await readPractice(folder)).positions).toMatchObject([{ streak: 1 }]);
  expect(await verifyHistory(folder)).toEqual({ rounds: 29, problems: [] });
  expect(await filesIn(folder)).toEqual(files);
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
  const coach = new Coach();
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
  expect(room.notice).toContain('Badges, lessons, daily deals and drill scores start afresh.');
  const { climbs } = await service.ladder({ playerId: room.players[0].id });
  expect(climbs[1].events[0].status).toBe('won');
});
