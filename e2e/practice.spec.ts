import * as profiles from '#host/testing/profiles.ts';
import { expect, test } from './support/app.ts';
import {
  choose,
  coachSays,
  expectSoundScreen,
  openLearn,
  region,
  startDrill,
} from './support/review.ts';
import { bet, button, draw, press, seat, SMALLEST } from './support/table.ts';

test('the chart is drilled while a round is open, which is left as it was', async ({ app }) => {
  await profiles.prepareProfile(app.folder, {
    seating: profiles.goldDukeSeating,
    coaching: { coach: 'quiet' },
  });
  const page = await app.launch({ size: SMALLEST });
  await bet(page, 25);
  await button(page, 'Hit').waitFor();
  await expect.poll(async () => (await profiles.readProfile(app.folder)).openRound).not.toBeNull();
  const before = await profiles.readProfile(app.folder);

  await startDrill(page, 'The whole chart');
  await expect(coachSays(page)).toContainText('Make your move');
  await press(page, 'h');
  await expect(coachSays(page)).toContainText(/Right|Close|Not this time/);
  await expectSoundScreen(page);
  await press(page, 'Enter');
  await button(page, 'Stand').waitFor();
  expect(await profiles.readProfile(app.folder)).toEqual(before);

  await test.step('among the exceptions, the chart’s move is no mistake', async () => {
    await press(page, 'Escape');
    await page.getByRole('button', { name: /^Exceptions/ }).click();
    // Most of these hands are ones that the chart hits, where standing is better.
    for (;;) {
      await button(page, 'Hit').click();
      await expect(coachSays(page)).toContainText('Figures');
      if ((await coachSays(page).textContent()).includes('No mistake')) break;
      await button(page, 'Next hand').click();
    }
    await expect(coachSays(page)).toContainText(/a better one:\s*Stand\./);
    await expect(page.locator('.drill-marks .done:not([data-right])')).toHaveCount(1);
    await expectSoundScreen(page);
  });
});

test('an opening of the duel is practised with its counts', async ({ app }) => {
  const page = await app.launch({ size: SMALLEST });
  await openLearn(page, 'Drills');
  await choose(page, 'Twenty-One');
  await page.getByRole('button', { name: 'The opening' }).click();
  await draw(page, 11, 0);
  await expect(page.getByRole('alert')).toContainText('from 0 to 10');
  await expectSoundScreen(page);
  await draw(page, 10, 10);
  await expect(coachSays(page)).toContainText(/Not this time.*(attack|cards)/);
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
  await expect(coachSays(page)).toContainText(/^Hit\. The dealer’s 10 usually beats 18/);
  await button(page, 'Figures').click();
  await expect(coachSays(page)).toContainText(/−\$37\.35.*−\$41\.91/);
  await page.keyboard.press('9');
  await expect(page.getByRole('alert')).toHaveText('A hand of 27 is over 24, and has lost.');
  await page.keyboard.press('Backspace');
  await expect(coachSays(page)).toContainText('−$37.35');

  for (const key of 'oaaaa') await page.keyboard.press(key);
  await expect(coachSays(page)).toContainText(/^(?!.*−\$37\.35).*\$\d/);
  await pile('A').click();
  await expect(page.getByRole('alert')).toContainText('no A left');
  await expectSoundScreen(page);
  await button(page, 'Clear').click();
  await expect(pile('A')).toHaveAccessibleName('A, 4 left');
});

test('the other two games’ positions are answered too', async ({ app }) => {
  const page = await app.launch({ size: SMALLEST });
  await openLearn(page, 'Set up a position');
  await choose(page, 'Blackjack');
  await seat(page, 'The deck').waitFor();
  for (const key of '88k') await page.keyboard.press(key);
  await expect(coachSays(page)).toContainText(/^Split\./);
  await expect(button(page, 'Lay cards here: The dealer shows')).toHaveCount(0);
  await expectSoundScreen(page);
  for (const key of 'd6') await page.keyboard.press(key);
  await expect(coachSays(page)).toContainText(/^Split\./);
  await expect(seat(page, 'The dealer shows').getByRole('button')).toHaveAccessibleName(/the 6 of/);
  for (const key of 'xak9') await page.keyboard.press(key);
  await expect(coachSays(page)).toContainText('Nothing to decide');

  await choose(page, 'Twenty-One');
  await page.getByRole('textbox', { name: 'Your total' }).fill('20');
  await expect(coachSays(page)).toContainText(/^Take no attack card\./);
  await expectSoundScreen(page);
});

test('a deck is counted down, and a true count is judged', async ({ app }) => {
  const page = await app.launch({ size: SMALLEST });
  await openLearn(page, 'Drills');
  await choose(page, 'Blackjack');
  await page.getByRole('button', { name: 'Several at a time' }).click();
  await button(page, 'Start').click();
  const field = page.getByRole('textbox', { name: 'The running count' });
  let count = 0;
  while (!(await field.isVisible())) {
    const cards = await page.locator('[aria-live=assertive]').textContent();
    count += cards.match(/\b[2-6] of/g)?.length ?? 0;
    count -= cards.match(/(10|Jack|Queen|King|Ace) of/g)?.length ?? 0;
    await button(page, 'Next').click();
  }
  await field.fill(String(count));
  await button(page, 'Check').click();
  await expect(region(page, 'The drill’s score')).toContainText(/Right, in .*Your first best/);
  await expectSoundScreen(page);

  await button(page, 'All drills').click();
  await page.getByRole('button', { name: 'The true count' }).click();
  await page.getByRole('textbox', { name: 'Decks left' }).fill('6');
  await expect(page.getByText(/\d+ played/)).toHaveCount(0);
  await page.keyboard.press('Enter');
  await expect(page.getByRole('alert')).toHaveText('Now type the true count.');
  await page.getByRole('textbox', { name: 'True count' }).fill('−40');
  await button(page, 'Check').click();
  await expect(coachSays(page)).toContainText(/Not this time.*You said 6 decks and −40/);
  await expectSoundScreen(page);
});
