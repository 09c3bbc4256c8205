import { duelEndingOn, endingIn } from '#host/testing/deals.ts';
import { duelSeating, goldDukeSeating, prepareProfile } from '#host/testing/profiles.ts';
import { expect, test } from './support/app.ts';
import { betField, button, closeDialog, commentary, press, turnOf } from './support/table.ts';

test('GoldDuke is played by keyboard alone, and the live region tells it', async ({ app }) => {
  await prepareProfile(app.folder, { nextSeed: endingIn('22 beats 21', [1, 0]) });
  const page = await app.launch();
  const game = button(page, 'GoldDuke');
  await game.waitFor();
  while (!(await game.evaluate((tile) => tile === document.activeElement)))
    await press(page, 'Tab');
  await press(page, 'Enter');
  await expect(button(page, 'Deal')).toBeFocused();

  await press(page, '?');
  await expect(page.getByRole('dialog', { name: 'Keys' })).toBeVisible();
  await press(page, 'Escape');
  await expect(button(page, 'Deal')).toBeFocused();
  await press(page, 'x', '3', '4', 'Backspace', '1');
  await expect(betField(page)).toHaveValue('30');
  await press(page, 'b', '4', '5', 'Enter');

  await turnOf(page, 'Noah');
  await expect(page.getByRole('region', { name: 'Controls' })).toBeFocused();
  await press(page, 'h');
  await expect(commentary(page)).toContainText('Noah has 22');
  await press(page, 's');
  await expect(commentary(page).locator('p')).toContainText([
    /^Noah gets the \w+ of \w+, making \d+\.$/,
    'Dealer takes a card face down.',
    'Noah’s turn.',
    'Noah hits.',
    /making 22\.$/,
    'Noah stands.',
    /^Dealer turns over the /,
    'Dealer stands with 21. Noah wins. 22 beats 21: +$45. Bankroll $1,045.',
  ]);

  await expect(button(page, 'Deal')).toBeFocused();
  await press(page, 'd');
  await turnOf(page, 'Noah');
  await expect(page.getByText('Bet $45')).toBeVisible();
});

test('Twenty-One is played by keyboard alone, and the live region tells it', async ({ app }) => {
  const nextSeed = duelEndingOn(19, 17);
  await prepareProfile(app.folder, { players: ['Noah', 'Mei'], seating: duelSeating, nextSeed });
  const page = await app.launch();
  const asked = commentary(page).locator('p').last();
  const step = page.locator('[aria-current="step"]');
  await expect(button(page, 'Deal')).toBeFocused();
  await press(page, 'd');

  for (const [name, total] of [
    ['Noah', 19],
    ['Mei', 17],
  ]) {
    await expect(asked).toHaveText(`${name}, how many dependent and attack cards?`);
    await expect(step).toContainText('Choose your cards');
    await press(page, 'ArrowRight', 'ArrowUp');
    await expect(page.getByRole('textbox', { name: 'Dependent cards' })).toHaveValue('1');
    await expect(page.getByRole('textbox', { name: 'Attack cards' })).toHaveValue('3');
    await press(page, 'ArrowLeft', 'ArrowLeft', 'ArrowDown', 'Enter');
    for (const kind of ['dependent', 'attack']) {
      await expect(asked).toHaveText(`${name} has ${total}. One more ${kind} card?`);
      await expect(step).toContainText(`One more ${kind}?`);
      await press(page, 's');
    }
  }
  await expect(asked).toContainText('Noah wins. 19 beats 17: +$25. Bankroll $1,025. Mei loses.');
  await expect(page.getByRole('img', { name: 'Target 21, Noah 19, Mei 17' })).toBeVisible();
  await expect(button(page, 'Deal')).toBeFocused();
});

test('Enter still plays after a visit to the top bar', async ({ app }) => {
  await prepareProfile(app.folder, { players: ['Noah', 'Mei'], seating: duelSeating });
  const page = await app.launch();
  await button(page, 'Settings').click();
  await closeDialog(page);
  await expect(button(page, 'Deal')).toBeFocused();
  await button(page, 'Mute').press('Space');
  await press(page, 'd');
  await turnOf(page, 'Noah');
  await press(page, 'Enter');
  await expect(commentary(page)).toContainText('Noah asks for 0 dependent and 2 attack.');
});

test('settings are remembered', async ({ app }) => {
  await prepareProfile(app.folder, { seating: goldDukeSeating });
  let page = await app.launch();
  await expect(button(page, 'Deal')).toBeFocused();
  await press(page, 'm');
  await expect(button(page, 'Mute')).toHaveAttribute('aria-pressed', 'true');
  await button(page, 'Settings').press('Enter');
  await page.getByRole('radio', { name: 'Instant' }).press('ArrowLeft');
  await page.getByRole('switch', { name: 'Four-colour deck' }).press('Space');
  await press(page, 'Escape');
  await expect(button(page, 'Settings')).toBeFocused();
  await app.quit();

  page = await app.launch();
  await button(page, 'Settings').press('Enter');
  await expect(page.getByRole('radio', { name: 'Fast' })).toBeChecked();
  await expect(page.getByRole('switch', { name: 'Four-colour deck' })).toBeChecked();
  await expect(page.getByRole('switch', { name: 'Sound' })).not.toBeChecked();
});
