import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { duelEndingOn, startingOn } from '#host/testing/deals.ts';
import { duelSeating, goldDukeSeating, prepareProfile } from '#host/testing/profiles.ts';
import { expect, test } from './support/app.ts';
import { chooseFromMenu } from './support/native.ts';
import { bet, button, closeDialog, expectNoViolations, playTurn } from './support/table.ts';

test('axe finds nothing in the lobby, a notice or any dialog', async ({ app }) => {
  await prepareProfile(app.folder, { players: ['Noah', 'Mei'] });
  await writeFile(join(app.folder, 'profile.json'), '');
  const page = await app.launch();
  await expect(page.getByRole('alert')).toHaveCount(1);
  await expectNoViolations(page);
  await button(page, 'Dismiss').click();
  await expect(page.getByRole('alert')).toHaveCount(0);

  for (const name of ['Seats', 'Players', 'Rules', 'Keys', 'Settings']) {
    await button(page, name).click();
    await page.getByRole('dialog', { name }).waitFor();
    await expectNoViolations(page);
    if (name === 'Seats' || name === 'Rules') {
      await page.getByRole('radio', { name: 'Twenty-One' }).check();
      await expectNoViolations(page);
    }
    await closeDialog(page);
  }
  await chooseFromMenu(app, 'About GoldDuke');
  await page.getByRole('dialog', { name: 'About' }).waitFor();
  await expectNoViolations(page);
});

test('axe finds nothing at any stage of GoldDuke', async ({ app }) => {
  await prepareProfile(app.folder, {
    seating: goldDukeSeating,
    nextSeed: startingOn(22, 2),
    bankrolls: [30],
    settings: { showSeeds: true },
    coaching: { coach: 'watching' },
  });
  const page = await app.launch();
  for (const [act, shows] of [
    [() => bet(page, 9), page.getByRole('alert')],
    [() => bet(page, 25), button(page, 'Hit')],
    [() => button(page, 'Hit').click(), page.getByRole('alertdialog')],
    [() => button(page, 'Show me').click(), page.getByRole('region', { name: 'Hint' })],
    [() => button(page, 'Hit').click(), page.getByRole('alertdialog')],
    [() => button(page, 'Play anyway').click(), button(page, 'Rebuy')],
  ]) {
    await act();
    await shows.waitFor();
    await expectNoViolations(page);
  }
});

test('axe finds nothing at any stage of Twenty-One', async ({ app }) => {
  await prepareProfile(app.folder, {
    players: ['Noah', 'Mei'],
    seating: duelSeating,
    nextSeed: duelEndingOn(23, 17),
    bankrolls: [20],
  });
  const page = await app.launch();
  await page.getByRole('textbox', { name: 'Bet' }).fill('25');
  await page.getByRole('alert').waitFor();
  await expectNoViolations(page);
  await button(page, 'Deal').click();
  await playTurn(page, 'Noah');
  await button(page, 'Hint').click();
  await button(page, 'Figures').click();
  await page.getByRole('region', { name: 'Hint' }).getByRole('list').waitFor();
  await expectNoViolations(page);
  await playTurn(page, 'Mei');
  await button(page, 'Rebuy and rematch').waitFor();
  await expectNoViolations(page);
});
