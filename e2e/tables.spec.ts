import { readProfile } from '#host/testing/profiles.ts';
import { expect, test } from './support/app.ts';
import { chooseFromMenu } from './support/native.ts';
import { betField, button, closeDialog, seat } from './support/table.ts';

const newName = (page) => page.getByRole('textbox', { name: 'New player’s name' });
const seated = (page) =>
  page
    .getByRole('combobox')
    .evaluateAll((all) =>
      all.map((list) => /\p{L}[^\u2069]*/u.exec(list.selectedOptions[0].text)[0]),
    );

test('people who are added in the lobby are seated, and Seats loses nothing', async ({ app }) => {
  let page = await app.launch();
  const doubt = page.getByRole('alertdialog');

  await test.step('two names are typed without a pause, and Play seats them in HD', async () => {
    await button(page, 'Rename or add').click();
    await expect(newName(page)).toBeFocused();
    await page.keyboard.type('Ada\nMary Ann\n');
    await expect(page.getByRole('listitem')).toHaveText([/^Player 1/, /^Ada/, /^Mary Ann/]);
    await expect(newName(page)).toBeFocused();
    await closeDialog(page);
    await expect(page.getByRole('group', { name: 'Mode' })).toContainText('Decimal cards (HD)');
    await page.getByRole('radio', { name: 'HD' }).check();
    await button(page, 'Twenty-One').click();
    await expect(page.locator('.felt').getByText('Decimal cards')).toBeVisible();
    for (const name of ['Ada', 'Mary Ann']) await expect(seat(page, name)).toBeVisible();
  });

  await test.step('a tick adds someone', async () => {
    await button(page, 'Play').click();
    await page.getByRole('checkbox', { name: 'Player 1' }).check();
    await button(page, 'GoldDuke').click();
    await seat(page, 'Mary Ann').getByText('Mary Ann').click();
    await expect(betField(page)).toHaveAccessibleName('Bet for Mary Ann');
    await button(page, 'Seats').click();
    await expect.poll(() => seated(page)).toEqual(['Ada', 'Mary Ann', 'Player 1']);
  });

  await test.step('seats are swapped, and leaving asks first, however often', async () => {
    await button(page, 'Swap seats 1 and 2').click();
    await page.getByRole('combobox', { name: 'Seat 3' }).selectOption({ index: 1 });
    await expect.poll(() => seated(page)).toEqual(['Mary Ann', 'Player 1', 'Ada']);
    for (let times = 0; times < 2; times++) {
      await page.keyboard.press('Escape');
      await expect(doubt).toContainText('Discard the changes?');
      await button(doubt, 'Keep editing').click();
    }
    await chooseFromMenu(app, 'About GoldDuke');
    await button(doubt, 'Keep editing').click();
  });

  await test.step('a name that is only typed is seated, and the other game’s edit is kept', async () => {
    await page.getByRole('radio', { name: 'Twenty-One' }).check();
    await page.getByRole('radio', { name: 'Always seat 1' }).check();
    await page.getByRole('radio', { name: 'GoldDuke' }).check();
    await newName(page).fill('Di');
    await button(page, 'Sit down').click();
    await expect(seat(page, 'Di')).toBeAttached();
    const { tables } = await readProfile(app.folder);
    expect(tables['twenty-one'].seating.rules).toEqual({ mode: 'hd', lead: 'first' });
  });

  await test.step('an eighth person is told why there is no seat', async () => {
    await button(page, 'Seats').click();
    await newName(page).focus();
    await page.keyboard.type('Eve\nFay\nGus\nHal');
    await expect(page.getByRole('combobox')).toHaveCount(7);
    await button(page, 'Sit down').click();
    await expect(page.getByRole('alert')).toHaveText(
      'Hal is added, but not seated: people have all 7 seats.',
    );
    await button(page, 'Sit down').click();
    await expect(seat(page, 'Gus')).toBeAttached();
  });

  await test.step('whoever is seated is ticked, and a duel and a restart untick nobody', async () => {
    await button(page, 'Play').click();
    await button(page, 'Twenty-One').click();
    await page.locator('.felt').getByText('Decimal cards').waitFor();
    await app.quit();
    page = await app.launch();
    await button(page, 'Play').click();
    await expect(page.getByRole('checkbox', { checked: true })).toHaveCount(7);
    await expect(button(page, 'Twenty-One')).toHaveAccessibleDescription(/5 others sit out/);
    await page.getByRole('checkbox', { name: 'Gus' }).uncheck();
    await button(page, 'Blackjack').click();
    for (const name of ['Ada', 'Player 1', 'Fay']) await expect(seat(page, name)).toBeAttached();
    await expect(seat(page, 'Gus')).toHaveCount(0);
  });
});
