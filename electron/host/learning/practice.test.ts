import { readdir, readFile, rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { resultsOf } from '#shared/round.ts';
import { temporaryFolder } from '../testing/folders.ts';
import * as play from '../testing/profiles.ts';
import { openService } from '../review/testing/service.ts';

/** A deal on which standing at once is a blunder. */
const seedDealing = (total) =>
  play.findSeed(play.goldDukeSetup(), [0], (progress) => resultsOf(progress)[0].total === total);

async function standOn(folder, service, total, bet) {
  await play.editProfile(folder, (profile) => (profile.nextSeed = seedDealing(total)));
  await play.playRoundAt(service, bet);
}

/** A player who has stood on each of these totals, at each of these bets. */
async function withBlunders(...blunders) {
  const folder = await temporaryFolder();
  const [playerId] = await play.prepareProfile(folder, { seating: play.goldDukeSeating });
  const service = openService(folder);
  for (const [total, bet] of blunders) await standOn(folder, service, total, bet);
  const next = () => service.nextPuzzle({ playerId });
  const attempt = async (answer) => {
    const { round } = await next();
    await service.answerPuzzle({ answer });
    return round.question.position.total;
  };
  return { folder, playerId, service, next, attempt };
}

test('mistakes come costliest first, and in turn, until each is solved twice running', async () => {
  const { next, attempt } = await withBlunders([11, 10], [12, 300], [10, 50]);
  const first = await next();
  expect(first).toMatchObject({
    kind: 'mistake',
    round: { question: { stake: 300 } },
    past: { round: 2, times: 1 },
  });
  expect(first.round.events.at(-1).type).toBe('turn');

  const served = [];
  for (const answer of [1, 1, 1, 0, 1, 1, 1, 1]) served.push(await attempt(answer));
  expect(served).toEqual([12, 10, 11, 12, 10, 11, 12, 12]);
  expect(await next()).toMatchObject({ kind: 'close-call', mistakes: { learnt: 3, left: 0 } });
});

test('a mistake later in a round is set out after the answers before it', async () => {
  const { folder, service, next } = await withBlunders();
  const isLow = ({ question }) => question?.position.total <= 12;
  const seed = play.findSeed(play.goldDukeSetup(), [1], isLow);
  await play.editProfile(folder, (profile) => (profile.nextSeed = seed));
  await play.playRoundAt(service, 25, ({ position }) => Number(position.hand.length === 2));
  expect((await next()).round.question.position.hand).toHaveLength(3);
});

test('a position comes back if the mistake is made again at the table', async () => {
  const { folder, service, next, attempt } = await withBlunders([12, 25]);
  await attempt(1);
  await attempt(1);
  await standOn(folder, service, 12, 25);
  expect(await next()).toMatchObject({ kind: 'mistake', streak: 0, past: { round: 2, times: 2 } });
});

test('with no mistakes there are close calls, under the table’s rule for ties', async () => {
  const { playerId, service, next } = await withBlunders();
  await play.send(service, 'openTable', { seating: play.goldDukeSeating([playerId], 'lose') });
  const positions = new Set();
  for (let turn = 0; turn < 3; turn++) {
    const { round, kind, past } = await next();
    const { advice } = await service.answerPuzzle({ answer: 0 });
    expect([kind, past, round.question.position.ties]).toEqual(['close-call', null, 'lose']);
    expect(advice.choices.map(({ grade }) => grade).sort()).toEqual(['best', 'close']);
    positions.add(JSON.stringify(round.question.position));
  }
  expect(positions.size).toBe(3);
});

test('practice leaves the profile, the ledger and an open round alone', async () => {
  const { folder, service, attempt } = await withBlunders([12, 25]);
  await play.send(service, 'deal', { bets: [25] });
  const saved = () =>
    Promise.all(
      ['profile.json', 'history/000001.jsonl'].map((name) => readFile(join(folder, name))),
    );
  const before = await saved();
  await attempt(1);
  expect(await saved()).toEqual(before);
});

test('progress outlives the app and its cache, and a double click counts once', async () => {
  const { folder, playerId, service, next } = await withBlunders([12, 25]);
  await next();
  await expect(service.answerPuzzle({ answer: { dependent: 0, attack: 1 } })).rejects.toThrow(
    'One card is on offer',
  );
  const clicks = await Promise.allSettled([1, 1].map((answer) => service.answerPuzzle({ answer })));
  expect(clicks).toMatchObject([{ value: { streak: 1 } }, { reason: { code: 'stale' } }]);
  await service.close();
  await rm(join(folder, 'analysis'), { recursive: true });
  expect((await openService(folder).nextPuzzle({ playerId })).streak).toBe(1);
});

test.each(['', '\0\0\0', '{"version":1,"positions":[{}]}'])(
  'a damaged record, %j, is kept aside and reported once',
  async (content) => {
    const { folder, next } = await withBlunders();
    await writeFile(join(folder, 'practice.json'), content);
    const { notice } = await next();
    const kept = (await readdir(folder)).find((name) => name.startsWith('practice.kept-'));
    expect(notice).toContain(kept);
    expect(await readFile(join(folder, kept), 'utf8')).toBe(content);
    expect((await next()).notice).toBeNull();
  },
);

test('a record from a newer version is refused, and left alone', async () => {
  const { folder, service, next } = await withBlunders();
  await next();
  await writeFile(join(folder, 'practice.json'), '{"version":2}');
  await expect(service.answerPuzzle({ answer: 0 })).rejects.toThrow('newer GoldDuke');
  await expect(next()).rejects.toThrow('newer GoldDuke');
  expect(await readFile(join(folder, 'practice.json'), 'utf8')).toBe('{"version":2}');
});

test('the coach answers a position that is set up in cards, and refuses impossible ones', async () => {
  const { service } = await withBlunders();
  const consult = (hand, up, seen = []) =>
    service.consult({ game: 'goldduke', layout: { ties: 'push', hand, up, seen } });
  const { advice } = await consult(['Q', '8'], 'K');
  expect(advice.best).toMatchObject({ answer: 1, value: expect.closeTo(-0.373476358, 8) });
  await expect(consult(['A', 'A'], 'A', ['A', 'A'])).rejects.toThrow('only 4 aces');
  await expect(consult(['K', 'Q', '5'], '2')).rejects.toThrow('over 24');
  await expect(consult(['K'], '2')).rejects.toThrow('at least two cards');
});
