import { readFile, rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import { expect, test } from 'vitest';
import { GAMES } from '#shared/games/registry.ts';
import { resultsOf } from '#shared/round.ts';
import { historyCsv } from '../review/history-csv.ts';
import { allRows, openService } from '../review/testing/service.ts';
import { verifyHistory } from '../review/verify.ts';
import { Casino } from '../room/casino.ts';
import { newProfile } from '../saves/profile.ts';
import { MemoryStore } from '../saves/store.ts';
import { casinoIn, playedFolder, temporaryFolder } from '../testing/folders.ts';
import { asyncCoach } from '../testing/coach.ts';
import { addPlayers, editProfile, goldDukeSeating, losingDuel } from '../testing/profiles.ts';
import { playRoundAt, readProfile, send } from '../testing/profiles.ts';
import { planOf, playARound, playOut, playUntil, settledIn, step } from './testing/play.ts';
import { saying } from '../testing/words.ts';

const inMemory = () => new Casino(new MemoryStore(newProfile()), asyncCoach);
const csvOf = async (folder) => {
  let text = '';
  for await (const chunk of historyCsv(folder)) text += chunk;
  return text;
};

async function begin(casino, game, length, computers = [], names = ['Noah', 'Zoë']) {
  const ids = await addPlayers(casino, names);
  const plan = planOf(game, ids, length, computers);
  return { ids, plan, room: await send(casino, 'startTournament', { plan }) };
}

test.each(GAMES)('a %s tournament is saved, verified, graded and reported on', async (game) => {
  const folder = await temporaryFolder();
  const service = openService(folder);
  const [noah] = (await service.room()).players.map(({ id }) => id);
  const [zoe] = await addPlayers(service, ['Zoë']);
  const { tournament: format, computers } = (await service.room()).rulebook.games[game];
  const plan = planOf(game, [noah, zoe], format === 'meetings' ? 3 : 5, [
    computers[0],
    computers[0],
  ]);
  await send(service, 'startTournament', { plan });
  const rooms = await playOut(service);
  const { tournament, players, honours, usualTournament } = rooms.at(-1);

  const { standings, winner, id } = tournament;
  expect(standings.map(({ place }) => place === 1)).toEqual([true, false, false, false]);
  expect(winner).toBe(standings[0].entrant);
  expect(standings[0].score).toBeGreaterThan(standings[1].score);
  expect([tournament.plan, usualTournament]).toEqual([plan, plan]);
  expect(players.map(({ bankroll }) => bankroll)).toEqual([1000, 1000]);
  const placeOf = (who) => standings.find(({ playerId }) => playerId === who).place;
  expect(honours[noah].ahead[zoe] ?? 0).toBe(Number(placeOf(noah) < placeOf(zoe)));
  expect(honours[zoe].ahead[noah] ?? 0).toBe(Number(placeOf(zoe) < placeOf(noah)));

  const rounds = settledIn(rooms);
  expect(await service.verifyHistory()).toEqual({ rounds: rounds.length, problems: [] });
  expect((await csvOf(folder)).trim().split('\n')).toHaveLength(1);
  const rows = await allRows(service, noah);
  expect(new Set(rows.map((row) => row.tournament))).toEqual(new Set([id]));

  const { performances, bestPlay, luckiest, turningHand } = await service.tournamentReport();
  const shares = performances.slice(0, 2).map(({ best, decisions }) => best / decisions);
  expect(bestPlay).toEqual([0, 1].filter((each) => shares[each] === Math.max(...shares)));
  // Both people play each hand perfectly, which is all there is to a duel.
  if (format === 'meetings') expect(shares).toEqual([1, 1]);
  const lucks = performances.map(({ luck }) => Math.round(luck));
  expect(luckiest).toEqual([0, 1, 2, 3].filter((each) => lucks[each] === Math.max(...lucks, 1)));
  const { playerId, line, round, between } = turningHand;
  const { setup, events } = (await service.reviewRound({ playerId, line })).round;
  expect(setup.tournament.id).toBe(id);
  expect(between).toEqual(format === 'meetings' ? setup.tournament.entrants : null);
  const shown = rounds.find(({ table }) => isDeepStrictEqual(table.round.events, events));
  const { meetings, meeting } = shown.tournament;
  expect(round).toBe(meetings[meeting]?.rounds ?? rounds.indexOf(shown) + 1);
});

test('bets are placed in turn and in the open, and the first seat moves round', async () => {
  const casino = inMemory();
  const { room } = await begin(casino, 'goldduke', 5, ['chart']);
  const betsOf = ({ table }) => table.seats.map(({ bet }) => bet);
  expect(room.tournament).toMatchObject({ phase: 'betting', bettor: 0, round: 1, roundsLeft: 5 });
  const second = await send(casino, 'deal', { bets: [35] });
  expect([second.tournament.bettor, betsOf(second)]).toEqual([1, [35, 50, 0]]);

  const rooms = await playOut(casino);
  const settled = settledIn(rooms);
  expect(settled.slice(0, 3).map(({ tournament }) => tournament.seated.join(''))).toEqual([
    '012',
    '120',
    '201',
  ]);
  const third = rooms.find(({ tournament }) => tournament.round === 3);
  // The second round is still on the felt, and the computer has bet on the third.
  expect(third.tournament).toMatchObject({ seated: [1, 2, 0], order: [2, 0, 1], bettor: 2 });
  expect(third.table).toMatchObject({ round: { number: 2 }, hasLaterBettor: true });
  expect(betsOf(third).map(Boolean)).toEqual([false, true, true]);
  const nets = settled.map(
    ({ table, tournament }) => resultsOf(table.round)[tournament.seated.indexOf(0)].net,
  );
  const { score } = rooms.at(-1).tournament.standings.find(({ entrant }) => entrant === 0);
  expect(score).toBe(nets.reduce((sum, net) => sum + net, 1000));
});

test.each(GAMES)('a %s round costs its decisions, and one press to begin', async (game) => {
  const casino = inMemory();
  await begin(casino, game, 5, ['perfect', 'perfect'], ['Noah']);
  const rooms = await playOut(casino);
  const decisions = rooms.filter(({ table }) => table.round?.question);
  expect(rooms.length - 1).toBe(decisions.length + settledIn(rooms).length);
});

test('head to head, computers meet off the felt and nobody bets', async () => {
  const casino = inMemory();
  await begin(casino, 'twenty-one', 3, ['casual', 'casual', 'casual'], ['Noah']);
  await expect(send(casino, 'deal', { bets: [10] })).rejects.toThrow('Nobody bets');
  const rooms = await playOut(casino, {
    choose: (question) => losingDuel({ ...question, seat: 0 }),
  });
  for (const { tournament } of rooms) {
    expect(tournament.meetings[tournament.meeting].entrants).toEqual(tournament.seated);
    expect(tournament.seated).toContain(0);
  }
  const { meetings } = rooms.at(-1).tournament;
  expect(meetings.slice(0, 6).map(({ wins }) => Math.max(...wins))).toEqual([3, 3, 3, 3, 3, 3]);
});

test('bad commands are refused in plain words, and change nothing', async () => {
  const casino = inMemory();
  const ids = await addPlayers(casino, ['Noah', 'Zoë', 'Ira']);
  const plan = planOf('blackjack', ids.slice(0, 2), 5);
  const refuses = async (cases) => {
    const before = await casino.room();
    for (const [command, input, message] of cases) {
      await expect(send(casino, command, input)).rejects.toThrow(message);
    }
    expect(await casino.room()).toEqual(before);
  };
  const starting = (changes, message) => [
    'startTournament',
    { plan: { ...plan, ...changes } },
    message,
  ];
  await refuses([
    starting({ length: 7 }, 'lasts 5, 10 or 20 rounds, not 7'),
    starting(planOf('twenty-one', ids, 10), 'goes to 3 or 5 wins'),
    starting({ seats: plan.seats.slice(1) }, '2 to 7 players, not 1'),
    starting(planOf('blackjack', ids, 5, Array(5).fill('chart')), '2 to 7 players, not 8'),
    starting(planOf('blackjack', [], 5, ['chart', 'chart']), 'at least one person'),
    starting(planOf('blackjack', [ids[0], ids[0]], 5), 'one seat only'),
    ['resign', { playerIds: [ids[0]] }, 'No tournament'],
  ]);
  await send(casino, 'startTournament', { plan });
  const waits = 'tournament is under way (Noah and Zoë)';
  await refuses([
    ...[0, 5, 310, 10.5].map((bet) => [
      'deal',
      { bets: [bet] },
      'Noah can bet from 10 to 300, in whole chips.',
    ]),
    ['deal', { bets: [] }, 'bets come first'],
    ['answer', { seat: 0, answer: 'hit' }, 'No round is in play'],
    ['resign', { playerIds: [ids[2]] }, 'Ira is not in the tournament'],
    ['removePlayer', { playerId: ids[0] }, 'until the tournament is over'],
    starting({}, waits),
    ['takeSeats', { seating: goldDukeSeating(ids) }, waits],
    ['deal', { bets: [10, 10] }, 'placed in its turn'],
    ['leaveTournament', {}, waits],
  ]);
});

test('the others play on after a resignation, and the cash table is as it was left', async () => {
  const { folder, room, ids } = await playedFolder(1);
  const casino = casinoIn(folder);
  await send(casino, 'startTournament', { plan: planOf('goldduke', ids, 5, ['chart']) });
  await step(casino);
  const { tournament } = await send(casino, 'resign', { playerIds: [ids[1]] });
  expect(tournament).toMatchObject({ phase: 'ready', seated: [0, 2] });
  await playARound(casino);
  const end = await send(casino, 'resign', { playerIds: [ids[0]] });
  expect(end.tournament).toMatchObject({ phase: 'over', winner: 2 });
  expect(end.honours[ids[0]].ahead).toEqual({ [ids[1]]: 1 });

  expect((await send(casino, 'leaveTournament')).table).toEqual(room.table);
  await playRoundAt(casino);
  const after = await send(casino, 'removePlayer', { playerId: ids[1] });
  expect(after.honours[ids[0]].ahead).toEqual({});
  expect(after.usualTournament.seats).toHaveLength(2);
  expect(await verifyHistory(folder)).toEqual({ rounds: 3, problems: [] });
});

test('a resignation leaves every other bet as it was placed', async () => {
  const folder = await temporaryFolder();
  let casino = casinoIn(folder);
  const ids = await addPlayers(casino, ['Noah', 'Zoë', 'Ira', 'Mei']);
  const plan = planOf('goldduke', ids, 5, ['chart']);
  // In the third seat, it copies the bet of the first, who is about to go.
  plan.seats.splice(2, 0, plan.seats.pop());
  await send(casino, 'startTournament', { plan });
  for (const bet of [200, 30, 40]) await send(casino, 'deal', { bets: [bet] });
  const betsAt = ({ seats }) => seats.map(({ name, bet }) => `${name} ${bet}`);
  const placed = ['Zoë 30', 'Robot 1 300', 'Ira 40'];

  const { table, tournament } = await send(casino, 'resign', { playerIds: [ids[0]] });
  expect([betsAt(table), tournament.bettor]).toEqual([[...placed, 'Mei 50'], 3]);
  const ready = await send(casino, 'resign', { playerIds: [ids[3]] });
  expect([betsAt(ready.table), ready.tournament.phase]).toEqual([placed, 'ready']);

  await casino.close();
  casino = casinoIn(folder);
  expect(await casino.room()).toEqual(ready);
  expect(betsAt((await send(casino, 'deal', { bets: [] })).table.round.setup)).toEqual(placed);
  const next = (await playUntil(casino, ({ round }) => round === 2)).at(-1);
  expect(next.tournament.phase).toBe('betting');
  expect((await readProfile(folder)).tournament).toMatchObject({ bets: [], computerBets: [] });
  expect((await verifyHistory(folder)).problems).toEqual([]);
});

test('a new name shows at once, and a computer gives up its own', async () => {
  const folder = await temporaryFolder();
  const casino = casinoIn(folder);
  const { ids } = await begin(casino, 'goldduke', 20, ['chart'], ['Noah']);
  await playUntil(casino, ({ phase }) => phase === 'playing');
  const { table, tournament } = await send(casino, 'renamePlayer', {
    playerId: ids[0],
    name: 'robot 1',
  });
  for (const seats of [table.seats, table.round.setup.seats, tournament.standings]) {
    expect(seats.map(({ name }) => name).sort()).toEqual(['The Baron', 'robot 1']);
  }
  await playARound(casino);
  expect((await verifyHistory(folder)).problems).toEqual([]);
});

test.each([
  ['blackjack', 5],
  ['twenty-one', 3],
])('%s resumes after every command, and after the loss of the profile', async (game, length) => {
  const folder = await temporaryFolder();
  let casino = casinoIn(folder);
  let { room } = await begin(casino, game, length, ['perfect']);
  while (room.tournament.round < 3) {
    await casino.close();
    casino = casinoIn(folder);
    expect(await casino.room()).toEqual(room);
    room = await step(casino);
  }
  room = await playARound(casino);
  await casino.close();
  for (const copy of ['profile.json', 'spare/profile.json']) await rm(join(folder, copy));
  casino = casinoIn(folder);
  expect((await casino.room()).tournament.standings).toEqual(room.tournament.standings);
  await playOut(casino);
  expect((await verifyHistory(folder)).problems).toEqual([]);
});

test('a backup restored in mid-round plays on from there', async () => {
  const [folder, file] = [await temporaryFolder(), join(await temporaryFolder(), 'backup.tar.gz')];
  const service = openService(folder);
  await begin(service, 'blackjack', 5);
  const then = (
    await playUntil(service, ({ phase, round }) => phase === 'playing' && round > 1)
  ).at(-1);
  await service.backUp(file);
  await playOut(service);
  await service.restore(file);
  const now = await service.room();
  expect([now.tournament, now.honours]).toEqual([then.tournament, then.honours]);
  expect(now.table.round.events).toEqual(then.table.round.events);
  await playOut(service);
  expect((await service.verifyHistory()).problems).toEqual([]);
});

test('verify finds chips and wins that the history did not give', async () => {
  const folder = await temporaryFolder();
  const casino = casinoIn(folder);
  const { ids } = await begin(casino, 'goldduke', 5);
  await playUntil(casino, ({ round }) => round === 2);
  await casino.close();
  const path = join(folder, 'profile.json');
  const sound = await readFile(path);
  const honours = { won: ['final'], look: { felt: null, back: null }, ahead: {} };
  for (const [change, problem] of [
    [(profile) => (profile.honours[ids[0]] = honours), 'the wins of Noah do not follow'],
    [
      (profile) => (profile.tournament.contest.entrants[0].chips += 500_00),
      'the tournament does not follow',
    ],
  ]) {
    await writeFile(path, sound);
    await editProfile(folder, change);
    expect((await verifyHistory(folder)).problems).toEqual([saying(problem)]);
  }
  await playOut(casinoIn(folder));
  expect((await verifyHistory(folder)).problems).toEqual([
    saying('Round 2: it does not follow from the tournament so far.'),
  ]);
});
