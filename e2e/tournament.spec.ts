import { prepareProfile } from '#host/testing/profiles.ts';
import { expect, test } from './support/app.ts';
import { call } from './support/calls.ts';
import { expectAllInSight } from './support/layout.ts';
import { choose, region } from './support/review.ts';
import { button, expectNoViolations, SMALLEST } from './support/table.ts';
import { finalHeading, playToTheEnd, playUntil, standings } from './support/tournament.ts';

async function expectSound(page) {
  await expectAllInSight(page);
  await expectNoViolations(page);
}

test('a family’s tournament outlives a kill, and ends on a podium', async ({ app }) => {
  await prepareProfile(app.folder, { players: ['Ada', 'Noah'] });
  let page = await app.launch({ size: SMALLEST });
  await button(page, 'Tournament').click();
  for (const name of ['Ada', 'Noah'])
    await page.getByRole('dialog').getByRole('checkbox', { name }).check();
  await choose(page, 'Blackjack');
  await choose(page, '5 rounds');
  await expectSound(page);
  await button(page, 'Start').click();
  await expect(standings(page)).toContainText('Round 1 of 5');
  await expectSound(page);

  const before = await playUntil(page, ({ round, phase }) => round > 1 && phase === 'playing');
  await app.kill();
  page = await app.launch({ size: SMALLEST });
  await expect(standings(page)).toContainText(`Round ${before.tournament.round} of 5`);
  expect((await call(page, 'room')).table).toEqual(before.table);

  const { tournament, players } = await playToTheEnd(page);
  const first = page.getByRole('list', { name: 'Podium' }).getByRole('listitem').first();
  await expect(first).toContainText(tournament.standings[0].name);
  expect(players.map(({ bankroll }) => bankroll)).toEqual([1000, 1000]);
  await button(page, 'Replay').waitFor();
  await expectSound(page);

  await button(page, 'Replay').click();
  await button(page, 'To the end').waitFor();
  await button(page, 'Table').click();
  await button(page, 'Rematch').click();
  await expect(standings(page)).toContainText('Round 1 of 5');
});

test('a ladder event shows its terms, has no hints, and asks before a resignation', async ({
  app,
}) => {
  await prepareProfile(app.folder);
  const page = await app.launch({ size: SMALLEST });
  await button(page, 'Ladder').click();
  await expect(region(page, 'The Parlour Game')).toContainText(/Pip the Page.*Free.*\$100/);
  await expectNoViolations(page);
  await choose(page, 'The Courtyard Bout');
  await button(page, 'Enter').click();
  await standings(page).waitFor();
  await playUntil(page, ({ phase }) => phase === 'playing');
  await button(page, 'Draw').waitFor();
  await expect(button(page, 'Hint')).toHaveCount(0);
  await expectSound(page);

  await playUntil(page, ({ phase }) => phase === 'result');
  await button(page, 'Resign').click();
  await button(page, 'Play on').click();
  await expect(finalHeading(page)).toHaveCount(0);
  await button(page, 'Resign').click();
  await button(page.getByRole('alertdialog'), 'Resign').click();
  await expect(page.getByRole('main')).toContainText(/Final standings\s*You resigned\./);
  await button(page, 'Back to the ladder').click();
  await expect(page.getByRole('heading', { name: 'The Duke’s ladder' })).toBeVisible();
});
