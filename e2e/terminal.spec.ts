import { setTimeout as delay } from 'node:timers/promises';
import { goldduke, start } from '#cli/testing/goldduke.ts';
import { writeHistory } from '#host/review/testing/histories.ts';
import { readProfile } from '#host/testing/profiles.ts';
import { resultsOf } from '#shared/round.ts';
import { expect, test } from './support/app.ts';
import { call, finishRound, openRound } from './support/calls.ts';
import { expectSoundScreen, openHistory, openLearn, roundsListed } from './support/review.ts';
import { bet, button, cardsOf, seat, SMALLEST } from './support/table.ts';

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

test('the window reads while the terminal plays, and plays once it has gone', async ({ app }) => {
  await writeHistory(app.folder, { rounds: 60, gameOf: () => 'goldduke' });
  const terminal = start('play goldduke --players Noah', { profile: app.folder });
  try {
    await terminal.saying('Your bet?');
    const page = await app.launch({ size: SMALLEST });
    const notice = page.getByRole('alert').filter({ hasText: 'you can read History' });
    await expect(notice).toContainText('in use by another GoldDuke window or terminal');

    await test.step('a deal is refused, with the reason', async () => {
      await bet(page, 20);
      await expect(page.getByRole('alert')).toHaveText([/in use/, /in use/]);
      await expect(cardsOf(seat(page, 'Noah'))).toHaveCount(0);
      await expect(page.getByRole('alert').last()).toBeInViewport({ ratio: 1 });
    });

    await test.step('the charts open', async () => {
      await openLearn(page, 'Charts');
      await expect(page.getByRole('definition').first()).toHaveText('−$3.78');
      await expectSoundScreen(page);
    });

    await test.step('History opens, and keeps its place through the terminal’s moves', async () => {
      await openHistory(page);
      await expect(roundsListed(page).first()).toContainText('Round 60');
      await expectSoundScreen(page);
      await roundsListed(page).first().click();
      const replay = page.getByRole('heading', { name: 'Round 60' });
      await replay.waitFor();
      terminal.child.stdin.write('10\nn\n');
      await expect.poll(async () => (await readProfile(app.folder)).history.rounds).toBe(61);
      // Long enough for the window to have asked for the room again.
      await delay(2500);
      await expect(replay).toBeVisible();
    });

    terminal.child.stdin.end();
    await expect(roundsListed(page).first()).toContainText('Round 61');
    await button(page, 'Play').click();
    await expect(notice).toHaveCount(0);
    await button(page, 'GoldDuke').click();
    await bet(page, 20);
    await expect(button(page, 'Stand')).toBeEnabled();
    expect((await readProfile(app.folder)).openRound).toMatchObject({ round: 62 });
    await expect(page.getByRole('alert').filter({ hasText: 'in use' })).toHaveCount(0);
  } finally {
    terminal.child.kill();
  }
});
