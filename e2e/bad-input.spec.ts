import { setTimeout as delay } from 'node:timers/promises';
import {
  duelSeating,
  editProfile,
  goldDukeSeating,
  prepareProfile,
  readProfile,
} from '#host/testing/profiles.ts';
import { MOMENT_MS } from '#renderer/kit/input/moment.ts';
import { expect, test } from './support/app.ts';
import { endingIn } from './support/deals.ts';
import {
  bet,
  betField,
  button,
  cardsOf,
  commentary,
  draw,
  seat,
  holdTime,
} from './support/table.ts';

test('a bad bet is explained and moves nothing, and a double click counts once', async ({
  app,
}) => {
  const nextSeed = endingIn('22 beats 21', [1, 1, 0]);
  await prepareProfile(app.folder, { seating: goldDukeSeating, nextSeed, bankrolls: [200] });
  const page = await app.launch();
  const before = await readProfile(app.folder);
  for (const [typed, message] of [
    ['9', 'The smallest bet is $10.'],
    ['301', 'The largest bet is $300.'],
    ['12.5', 'A bet is a whole number of dollars.'],
    ['', 'Enter a bet.'],
    ['lots', 'A bet is a whole number of dollars, such as 20.'],
    ['201', 'Noah cannot bet $201 with a bankroll of $200.'],
  ]) {
    await bet(page, typed);
    await expect(page.getByRole('alert')).toHaveText(message);
    await expect(betField(page)).toHaveValue(typed);
  }
  expect(await readProfile(app.folder)).toEqual(before);

  await holdTime(page);
  /** The second click is prompt, but comes only once the first has had its whole effect. */
  async function slowDoubleClick(name, landed) {
    await button(page, name).click();
    await landed();
    await page.clock.runFor(MOMENT_MS);
    await page.mouse.down({ clickCount: 2 });
    await page.mouse.up({ clickCount: 2 });
  }
  const hand = cardsOf(seat(page, 'Noah'));
  await betField(page).fill(' $２５ ');
  await slowDoubleClick('Deal', () => button(page, 'Hit').waitFor());
  await expect(page.getByRole('region', { name: 'Hint' })).toHaveCount(0);
  await slowDoubleClick('Hit', () => expect(hand).toHaveCount(3));
  await button(page, 'Hit').dblclick();
  await expect(hand).toHaveCount(4);
  await page.clock.runFor(MOMENT_MS);
  await slowDoubleClick('Stand', () => button(page, 'Deal').waitFor());
  await expect(seat(page, 'Noah')).toContainText(/Bankroll \$225.*22 beats 21: \+\$25/);
  await expect(button(page, 'Deal'), 'what came under the pointer was left alone').toBeFocused();

  await button(page, 'Add $10').hover();
  await page.clock.runFor(MOMENT_MS);
  await delay(400);
  await page.mouse.down({ clickCount: 3 });
  await page.mouse.up({ clickCount: 3 });
  await expect(betField(page), 'nor does a slow third click add a chip').toHaveValue('25');
  await expect(betField(page)).toHaveValue('25');
});

test('a bad count or name is explained, and removing a player asks first', async ({ app }) => {
  await prepareProfile(app.folder, {
    players: ['Noah', 'Mei'],
    seating: ([id]) => duelSeating([id]),
  });
  const page = await app.launch();
  await button(page, 'Deal').click();
  for (const [typed, message] of [
    ['-1', 'from 0 to 10'],
    ['2.5', 'A count is a whole number'],
    ['11', 'from 0 to 10'],
    ['', 'A count is a whole number'],
  ]) {
    await draw(page, 0, typed);
    await expect(page.getByRole('alert')).toContainText(message);
  }
  await expect(commentary(page)).not.toContainText('asks for');

  await button(page, 'Players').click();
  const dialog = page.getByRole('dialog');
  for (const [typed, message] of [
    ['  ', /name/],
    [' noah ', /taken/],
    ['Smith, John', /comma/],
  ]) {
    await dialog.getByLabel('New player’s name').fill(typed);
    await button(dialog, 'Add player').click();
    await expect(dialog.getByRole('alert')).toContainText(message);
  }
  await button(dialog, 'Rename Mei').click();
  await page.keyboard.insertText('美咲');
  await button(dialog, 'Save').click();
  await button(dialog, 'Remove 美咲').click();
  await button(dialog, 'Keep').click();
  await button(dialog, 'Remove 美咲').click();
  await button(dialog, 'Remove').click();
  await expect(dialog.getByRole('listitem')).toHaveText([/Noah/]);
  await button(dialog, 'Remove Noah').click();
  await expect(dialog.getByRole('listitem')).toContainText(/round/);
});

test('a profile that cannot be opened is reported, and opens once it is mended', async ({
  app,
}) => {
  await prepareProfile(app.folder, { seating: goldDukeSeating });
  await editProfile(app.folder, (profile) => (profile.version += 1));
  const page = await app.launch();
  await expect(page.getByRole('alert')).toContainText('newer');
  await editProfile(app.folder, (profile) => (profile.version -= 1));
  await button(page, 'Try again').click();
  await expect(seat(page, 'Noah')).toContainText('Bankroll $1,000');
});
