/** An event that was begun in format 2 keeps its length, its rivals' ways, its entry and its prize. */
import { readFile, rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { say } from '#shared/words/say.ts';
import { openService } from '../review/testing/service.ts';
import { savedFolder } from '../testing/folders.ts';
import { playARound, playOut, settledIn } from './testing/play.ts';

const HISTORY = 'history/000001.jsonl';
const linesOf = async (folder) =>
  (await readFile(join(folder, HISTORY), 'utf8')).trim().split('\n').map(JSON.parse);

/** The released program's history, as it was so many lines into an event. */
async function openAt(fixture, event, more) {
  const folder = await savedFolder(fixture);
  const lines = await linesOf(folder);
  const kept = lines.slice(0, lines.findIndex((line) => line.event === event) + 1 + more);
  await writeFile(join(folder, HISTORY), kept.map((line) => `${JSON.stringify(line)}\n`).join(''));
  await rm(join(folder, 'profile.json'));
  return openService(folder);
}

const cardsOf = ({ standings }) =>
  standings
    .toSorted((first, second) => first.entrant - second.entrant)
    .flatMap(({ rival }) => (rival ? say(rival.bets ?? rival.plays) : []));

test('the Parlour Game goes on against the rivals that it began with', async () => {
  const service = await openAt('format-2-full', 'parlour', 2);
  const rooms = await playOut(service);
  expect(rooms[0].tournament).toMatchObject({ round: 3, plan: { length: 15 } });
  expect(cardsOf(rooms[0].tournament)).toEqual([
    expect.stringContaining('Bets the limit when in the lead'),
    expect.stringContaining('Bets 100 a round'),
  ]);
  // Today she bets 50.
  const { seats } = settledIn(rooms)[0].table.round.setup;
  expect(seats.find(({ name }) => name === 'Aunt Marigold').bet).toBe(100);
  expect((await service.verifyHistory()).problems).toEqual([]);
});

test('the Courtyard Bout keeps both its rivals, and Tansy her two cards', async () => {
  const service = await openAt('format-2', 'courtyard', 1);
  const { tournament, table } = await playARound(service);
  expect(cardsOf(tournament)).toEqual([
    expect.stringContaining('Opens with two attack cards'),
    expect.stringContaining('Charges in with four'),
  ]);
  const { climbs } = await service.ladder({ playerId: tournament.plan.seats[0].playerId });
  expect(climbs[1].events[0].rivals).toHaveLength(2);
  const seat = tournament.seated.indexOf(1);
  const opening = table.round.events.find((it) => it.type === 'answer' && it.seat === seat);
  expect(opening.answer).toEqual({ dependent: 0, attack: 2 });
});

/** The released program saved it in the fourth round. The other phases are made from that save. */
test.each([
  ['in a round', () => ({}), 'playing'],
  ['at a bare felt', () => ({ openRound: null }), 'betting'],
  [
    'with a result on the felt',
    ({ tournament }, { round, engine, setup, seed, answers }) => ({
      openRound: null,
      tournament: { ...tournament, lastRound: { round, engine, setup, seed, answers } },
    }),
    'betting',
  ],
])('the Garden Party, saved %s, ends on its own terms', async (_, change, phase) => {
  const folder = await savedFolder('format-2-full');
  const path = join(folder, 'profile.json');
  const saved = JSON.parse(await readFile(path, 'utf8'));
  const changes = change(saved, (await linesOf(folder)).at(-1));
  await writeFile(path, JSON.stringify({ ...saved, ...changes }));
  const service = openService(folder);
  const rooms = await playOut(service);
  const [first, last] = [rooms[0], rooms.at(-1)];
  expect(first).toMatchObject({ notice: null, tournament: { phase, round: 4 } });
  expect(last.tournament).toMatchObject({
    plan: { length: 15 },
    event: { entry: 100, prize: 300 },
  });
  const { id: playerId, bankroll } = last.players[1];
  expect(bankroll - first.players[1].bankroll).toBe(last.tournament.winner === 0 ? 300 : 0);
  expect(last.honours[playerId].won).toContain('parlour');
  expect((await service.verifyHistory()).problems).toEqual([]);
  const { visits } = await service.historyPage({ playerId, filter: {}, page: 0 });
  expect(visits.filter(({ ending }) => ending).slice(-2)).toMatchObject([
    { rounds: 15, ending: { winner: 'Noah' } },
    { rounds: last.tournament.round },
  ]);
});
