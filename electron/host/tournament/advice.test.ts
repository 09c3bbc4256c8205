import { expect, test } from 'vitest';
import { explainDebrief } from '#shared/games/advice-text.ts';
import { say } from '#shared/words/say.ts';
import { swingOf } from '../review/chances.ts';
import { allRows, openService } from '../review/testing/service.ts';
import { savedFolder, temporaryFolder } from '../testing/folders.ts';
import { prepareProfile, send } from '../testing/profiles.ts';
import { planOf, step } from './testing/play.ts';

async function begin() {
  const folder = await temporaryFolder();
  const [playerId] = await prepareProfile(folder, { coaching: { coach: 'quiet' } });
  const service = openService(folder);
  const plan = planOf('goldduke', [playerId], 5, ['chart']);
  await send(service, 'startTournament', { plan });
  return { service, playerId, plan };
}

const sum = (figures) => figures.reduce((total, each) => total + each, 0);

test('whoever follows the advice is never marked down, and the chances tell the story', async () => {
  const { service, playerId } = await begin();
  for (let room = await service.room(); room.tournament.phase !== 'over';) {
    const { revision, chances } = await service.winningChances();
    expect([revision, sum(chances)]).toEqual([room.revision, expect.closeTo(1, 4)]);
    const isSure = chances.map((chance) => chance === 0 || chance === 1);
    expect(isSure).toEqual(room.tournament.fates.map((it) => it === 'certain' || it === 'gone'));
    const isBetting = room.tournament.phase === 'betting';
    const { best } = await (isBetting ? service.adviseBet({}) : service.adviseMove());
    room = await step(service, { bet: () => best.bet, choose: () => best.answer });
    for (const { slips, misbet } of await service.debrief())
      expect([slips, misbet]).toEqual([[], undefined]);
  }
  const { performances, bestPlay, stages, turningHand } = await service.tournamentReport();
  const { decisions } = await service.historyOverview({ playerId });
  expect(bestPlay).toEqual([0]);
  expect(sum(Object.values(decisions))).toBe(decisions.best);
  expect(performances[0]).toMatchObject({ best: decisions.best, decisions: decisions.best });

  const { winner } = (await service.room()).tournament;
  expect(stages.map(({ round }) => round)).toEqual([...stages.keys()]);
  expect(stages.at(-1).chances[winner]).toBe(1);
  const swings = stages
    .slice(1)
    .map(({ chances }, at) => Math.abs(chances[0] - stages[at].chances[0]));
  expect(turningHand.round).toBe(swings.indexOf(Math.max(...swings)) + 1);
  expect(turningHand.swing.cause).toBe('card');
});

test('the table, History and the replay agree on a slip, and no chart or drill hears of it', async () => {
  const { service, playerId, plan } = await begin();
  const told = [];
  while ((await service.room()).tournament.phase !== 'over') {
    await step(service, { bet: () => 200, choose: () => 1 });
    told.push(...(await service.debrief()).filter(({ slips }) => slips.length > 0));
  }
  const [own] = told;
  const { row, review, betComment } = await service.reviewRound({ playerId, line: own.line });
  expect(row.cost).toBeCloseTo(sum(own.slips.map(({ cost }) => cost)), 9);
  expect([row.worst, row.raceBet.placed]).toEqual([own.slips[0].grade, 200]);
  expect(await allRows(service, playerId)).toContainEqual(row);
  expect(say(explainDebrief(own))).toMatch(/^Hitting on .* cost \d+% in winning chances/);
  expect(say(review.moments.find(({ cost }) => cost > 0).comment)).toMatch(/^That cost .* Stand\./);
  expect(say(betComment)).toMatch(/Bet \d+\.|as good as/);
  const house = { game: plan.game, rules: plan.rules, roles: [null] };
  expect(await service.chartErrors({ playerId, house })).toEqual([]);
  expect((await service.tournamentReport()).bestPlay).toEqual([]);
});

test('whoever resigns has no award for best play', async () => {
  const { service, playerId } = await begin();
  do {
    const isBetting = (await service.room()).tournament.phase === 'betting';
    const { best } = await (isBetting ? service.adviseBet({}) : service.adviseMove());
    await step(service, { bet: () => best.bet, choose: () => best.answer });
  } while ((await service.room()).tournament.phase === 'playing');
  await send(service, 'resign', { playerIds: [playerId] });
  const { performances, bestPlay } = await service.tournamentReport();
  expect([performances[0].best > 0, bestPlay]).toEqual([true, []]);
});

test('there is no advice out of turn, for a bet that cannot be made, or on the ladder', async () => {
  const { service, playerId } = await begin();
  await expect(service.adviseMove()).rejects.toThrow('no hint');
  await expect(service.adviseBet({ bet: 5000 })).rejects.toThrow(/10 to 300/);
  await send(service, 'resign', { playerIds: [playerId] });
  await send(service, 'enterEvent', { playerId, event: 'parlour' });
  await expect(service.adviseBet({})).rejects.toThrow('no hint');
  await expect(service.winningChances()).rejects.toThrow('no hint');
});

test('a tournament that format 2 saved is graded by first place, bets and all', async () => {
  const service = openService(await savedFolder('format-2-play-off'));
  const [{ id }] = (await service.room()).players;
  const rows = (await allRows(service, id)).filter(({ tournament }) => tournament);
  expect(rows.length).toBeGreaterThan(4);
  for (const { raceBet, bet } of rows) expect(raceBet.placed).toBe(bet);
});

test.each([
  [[], { entrant: 1, cause: 'card', by: 1 }],
  [[{ cause: 'bet', by: 0, changes: [-0.3, 0.3, 0] }], { entrant: 1, cause: 'bet', by: 0 }],
  [[{ cause: 'move', by: 2, changes: [0.1, 0.1, -0.2] }], { entrant: 1, cause: 'card' }],
  [[{ cause: 'move', by: 1, changes: [0.4, -0.4, 0] }], { entrant: 1, cause: 'card' }],
  [[{ cause: 'move', by: 1, changes: [-0.15, 0.15, 0] }], { cause: 'mixed', by: 1 }],
  [
    [
      { cause: 'move', by: 0, changes: [-0.17, 0.17, 0] },
      { cause: 'bet', by: 0, changes: [-0.14, 0.14, 0] },
    ],
    { cause: 'move', by: 0 },
  ],
])('a swing is put down to what did most of it, of %j', (shifts, swing) => {
  expect(swingOf([0.4, 0.4, 0.2], [0.05, 0.9, 0.05], shifts)).toMatchObject(swing);
});
