import { writeHistory } from '#host/review/testing/histories.ts';
import * as profiles from '#host/testing/profiles.ts';
import { expect, test } from './support/app.ts';
import { coachSays, expectSoundScreen, openLearn } from './support/review.ts';
import { bet, button, draw, seat, SMALLEST } from './support/table.ts';

test('close calls are served while a round is open, which is left as it was', async ({ app }) => {
  await profiles.prepareProfile(app.folder, { seating: profiles.goldDukeSeating });
  const page = await app.launch({ size: SMALLEST });
  await bet(page, 25);
  await button(page, 'Hit').waitFor();
  await expect.poll(async () => (await profiles.readProfile(app.folder)).openRound).not.toBeNull();
  const before = await profiles.readProfile(app.folder);

  await openLearn(page, 'Drills');
  await page.getByRole('heading', { name: 'A close call' }).waitFor();
  await page.keyboard.press('h');
  await expect(coachSays(page)).toContainText(/Right|Not this time/);
  await expectSoundScreen(page);
  await page.keyboard.press('n');
  await button(page, 'Stand').waitFor();
  expect(await profiles.readProfile(app.folder)).toEqual(before);
});

test('an opening of the duel is practised with its counts', async ({ app }) => {
  await writeHistory(app.folder, {
    rounds: 18,
    gameOf: () => 'twenty-one',
    carelessness: () => 100,
  });
  const page = await app.launch({ size: SMALLEST });
  await openLearn(page, 'Drills');
  await draw(page, 11, 0);
  await expect(page.getByRole('alert')).toContainText('from 0 to 10');
  await expectSoundScreen(page);
  await draw(page, 10, 10);
  await expect(coachSays(page)).toContainText(/Not this time.*0 dependent, 2 attack/);
  await expectSoundScreen(page);
});

test('a position is set up card by card, and impossible ones are refused', async ({ app }) => {
  const page = await app.launch({ size: SMALLEST });
  const pile = (rank) =>
    seat(page, 'The deck').getByRole('button', { name: new RegExp(`^${rank},`) });
  await openLearn(page, 'Set up a position');
  await expect(coachSays(page)).toContainText('Pick your hand');
  await expectSoundScreen(page);

  for (const rank of ['Q', '8', 'K']) await pile(rank).click();
  await expect(coachSays(page)).toContainText(/Hit on 18 .*−\$37\.35.*−\$41\.91/);
  await page.keyboard.press('9');
  await expect(page.getByRole('alert')).toHaveText('A hand of 27 is over 24, and has lost.');
  await page.keyboard.press('Backspace');
  await expect(coachSays(page)).toContainText('−$37.35');

  for (const key of 'oaaaa') await page.keyboard.press(key);
  await expect(coachSays(page)).toContainText(/on 18 (?!.*−\$37\.35).*\$\d/);
  await pile('A').click();
  await expect(page.getByRole('alert')).toContainText('no A left');
  await expectSoundScreen(page);
  await button(page, 'Clear').click();
  await expect(pile('A')).toHaveAccessibleName('A, 4 left');
});
