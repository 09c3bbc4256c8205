import { goldduke } from '#cli/testing/goldduke.ts';
import { resultsOf } from '#shared/round.ts';
import { expect, test } from './support/app.ts';
import { call, finishRound, openRound } from './support/calls.ts';

test('a round begun in the terminal is finished in the window', async ({ app }) => {
  const profile = app.folder;
  const args = 'play twenty-one --players Noah,Ada:casual --mode hd';
  const { stdout } = await goldduke(args, { profile, input: [40, 0, 1] });
  const card = Number(/\[\+([\d.]+)\]/.exec(stdout)![1]);

  const page = await app.launch();
  const { table } = await call(page, 'room');
  expect(table?.round?.question?.position.total).toBe(Math.round(card * 1000));
  const { players } = await finishRound(page);

  expect((await goldduke('players --json', { profile })).json).toEqual([
    [{ name: 'Noah', bankroll: players[0].bankroll }],
  ]);
  expect((await goldduke('verify', { profile })).stdout).toContain('1 round,');
});

test('a round begun in the window is finished in the terminal', async ({ app }) => {
  const { table } = await openRound(await app.launch(), 'goldduke');
  await app.quit();

  const { json } = await goldduke('play --json', { profile: app.folder, input: ['n'] });
  const [{ total, bankroll }] = json[0].seats;
  expect(total).toBeGreaterThan(0);
  expect(total).toBe(table?.round?.question?.position.total);

  const room = await call(await app.launch(), 'room');
  expect(resultsOf(room.table!.round!)).toMatchObject([{ total, cash: bankroll }]);
});
