import * as profiles from '#host/testing/profiles.ts';
import { expect, test } from './support/app.ts';
import { choose, expectSoundScreen, openLearn, region } from './support/review.ts';
import { button } from './support/table.ts';

test('a plan sharpens until it is stopped, and two fit side by side', async ({ app }) => {
  const seating = (ids) => profiles.blackjackSeating(ids, { decks: 2, hands: 2 });
  await profiles.prepareProfile(app.folder, { seating });
  const page = await app.launch();
  await openLearn(page, 'Planner');
  const rounds = page.getByText(/rounds, with an error/);
  await expect(rounds).not.toHaveText(await rounds.innerText());
  await button(page, 'Stop').click();
  await expect(page.getByRole('status').filter({ hasText: 'an hour' })).toHaveCount(1);
  await expectSoundScreen(page);

  await button(page, 'Compare').click();
  await page.getByRole('combobox', { name: 'Bets' }).fill('25-2000');
  await button(page, 'Plan it').click();
  const second = region(page, 'Second plan');
  await expect(second.getByRole('heading')).toBeFocused();
  await button(page, 'Stop').click();
  await expect(second).toContainText('$25 to $2,000');
  for (const view of ['Bets', 'Trip']) {
    await choose(page, view);
    await expectSoundScreen(page);
    const gaps = await second.evaluate(({ children }) => {
      const boxes = [...children].map((part) => part.getBoundingClientRect());
      return boxes.slice(1).map(({ top }, at) => Math.abs(Math.round(top - boxes[at].bottom)));
    });
    expect(gaps).toEqual([0, 0, 0]);
  }
});
