import * as profiles from '#host/testing/profiles.ts';
import { expect, test } from './support/app.ts';
import { choose, coachSays, expectSoundScreen, region } from './support/review.ts';
import { button, cardsOf, closeDialog, press, seat, SMALLEST, whenReady } from './support/table.ts';

const duke = (page) => page.getByRole('status', { name: 'The Duke' });

test('a first lesson is offered, played by keyboard, and taken up after a kill', async ({
  app,
}) => {
  await profiles.prepareProfile(app.folder);
  let page = await app.launch({ size: SMALLEST });
  await button(page, 'New to cards? Take a lesson').click();
  await expect(duke(page)).toContainText('I am the dealer');
  await press(page, 'Enter', 'Enter', 's');
  await expect(duke(page)).toContainText(/a long way from 24.*Not this time\. Hit\. No card/);
  await expectSoundScreen(page);
  await press(page, 'h');
  await expect(cardsOf(seat(page, 'Noah'))).toHaveCount(3);
  await press(page, 's');
  await expect(duke(page)).toContainText('Your 21 beats my 20');
  const saved = async () => (await profiles.readProfile(app.folder)).players[0];
  await expect
    .poll(saved)
    .toMatchObject({ bankroll: 1000_00, lessons: { 'goldduke-first-hand': 1 } });

  await app.kill();
  page = await app.launch({ size: SMALLEST });
  await expect(duke(page)).toContainText('The picture cards');
  await press(page, 's');
  await page.getByText('Lesson finished').waitFor();
  await press(page, 'Enter');
  await page.getByRole('heading', { name: 'Why the dealer’s card matters' }).waitFor();
  await press(page, 'Escape');
  await expect(region(page, 'GoldDuke')).toContainText('1 of 3 finished');
  await expectSoundScreen(page);

  await test.step('a question has choices', async () => {
    await page.getByRole('button', { name: /^The true count/ }).click();
    await button(page, 'Go on').click();
    await button(page, '+4').click();
    await expect(duke(page)).toContainText('Divide +8 by 4.');
    await button(page, '+2').click();
    await expect(button(page, 'Stand')).toBeEnabled();
  });

  await test.step('the rules show examples and the house rules', async () => {
    await button(page, 'Rules').click();
    await choose(page.getByRole('dialog'), 'Blackjack');
    await expect(page.getByRole('figure').last()).toContainText('+$15');
    await expect(region(page, 'At this table')).toContainText('A blackjack wins 3 for each 2');
    await button(page, 'Learn it by playing').click();
    await expect(duke(page)).toContainText('whoever is closer to 21 wins');
  });

  await test.step('a lesson follows a rename, and ends with its learner', async () => {
    await button(page, 'Players').click();
    await button(page, 'Rename Noah').click();
    await page.keyboard.insertText('Ada');
    await button(page, 'Save').click();
    await closeDialog(page);
    await button(page, 'Go on').click();
    await expect(cardsOf(seat(page, 'Ada'))).toHaveCount(2);
    await button(page, 'Players').click();
    await page.getByRole('dialog').getByRole('textbox').fill('Mei');
    await page.keyboard.press('Enter');
    await button(page, 'Remove Ada').click();
    await button(page, 'Remove').click();
    await closeDialog(page);
    await expect(region(page, 'GoldDuke')).toContainText('0 of 3 finished');
  });
});

test('the ladder leads to the lesson on last hands, and that to its drill', async ({ app }) => {
  await profiles.prepareProfile(app.folder);
  const page = await app.launch({ size: SMALLEST });
  await button(page, 'Ladder').click();
  await button(page, 'Learn the last hand').click();
  await button(page, 'Go on').click();
  await expect(seat(page, 'The Baron')).toContainText(/1,000 chips.*150/);
  await button(page, 'Bet 150').click();
  await press(page, 's', 'Enter');
  await button(page, 'Bet 199').click();
  await press(page, 's', 'Enter', 's');
  await expect(duke(page)).toContainText(/Not this time\. Double\..*cannot catch The Baron/);
  await expectSoundScreen(page);
  await button(page, 'Double').click();
  await expect(duke(page)).toContainText('1,300 to 1,200');
  await button(page, 'Try the drill').click();

  const field = page.getByRole('textbox', { name: 'Your bet' });
  for (const met = new Set(); met.size < 2;) {
    await field.or(button(page, 'Stand')).waitFor();
    const isBet = await field.isVisible();
    if (isBet) await field.fill('150');
    if (!met.has(isBet)) await expectSoundScreen(page);
    await press(page, isBet ? 'Enter' : 's');
    await expect(coachSays(page)).toContainText(/Chance of first place.*\(yours\)/);
    if (!met.has(isBet)) await expectSoundScreen(page);
    met.add(isBet);
    await button(page, 'Next hand').click();
    await expect(coachSays(page)).not.toContainText('Chance of first place');
  }
});

test('today’s deal is played once, through a kill, then reviewed and shared', async ({ app }) => {
  await profiles.prepareProfile(app.folder);
  let page = await app.launch({ size: SMALLEST });
  const decline = async () => {
    await whenReady(page);
    await page.locator('.dock :is([aria-keyshortcuts=S], [aria-keyshortcuts=Enter])').click();
  };
  const playOut = async (from, to) => {
    for (let hand = from; hand <= to; hand++) {
      const heading = page.getByText(`Hand ${hand} of 10`);
      await heading.waitFor();
      while (await heading.isVisible()) await decline();
    }
  };
  await button(page, 'Today’s deal').click();
  await button(page, 'Begin').click();
  await expect(page.locator('.dock')).toContainText('Get closer to 24 than the dealer');
  await expectSoundScreen(page);
  await playOut(1, 1);
  await whenReady(page);
  const held = await cardsOf(seat(page, 'Noah')).count();
  await press(page, 'h');
  await expect(coachSays(page)).toContainText(/^\s*(Right|Missed)/);
  await expect(cardsOf(seat(page, 'Noah'))).toHaveCount(held + 1);
  await expect(button(page, 'Hint')).toHaveCount(0);
  await expectSoundScreen(page);

  await app.kill();
  page = await app.launch({ size: SMALLEST });
  await expect(button(page, 'Today’s deal')).toHaveAccessibleDescription('2 of 10 answered.');
  await button(page, 'Today’s deal').click();
  await button(page, 'Go on from hand 3').click();
  await playOut(3, 10);

  const line = await page.getByRole('textbox', { name: 'A line to share' }).inputValue();
  const [, score] = /^GoldDuke \d{4}-\d\d-\d\d: (\d+)\/10 [●○]{10}$/.exec(line);
  await expect(
    region(page, 'Calendar').getByRole('button', { pressed: true }),
  ).toHaveAccessibleName(new RegExp(`: ${score} of 10$`));
  await button(page, 'Copy').click();
  await expect
    .poll(() => app.electron.evaluate(({ clipboard }) => clipboard.readText()))
    .toBe(line);
  await expectSoundScreen(page);

  await region(page, 'Result').getByRole('listitem').first().click();
  await press(page, 'ArrowRight');
  await page.getByText('Hand 2 of 10').waitFor();
  await expect(coachSays(page)).toContainText(/^\s*(Right|Missed)/);
  await expectSoundScreen(page);
  await press(page, 'Escape');
  await expect(page.getByRole('textbox', { name: 'A line to share' })).toHaveValue(line);
});
