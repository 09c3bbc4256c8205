import { rm } from 'node:fs/promises';
import { join } from 'node:path';
import { openCasino, prepareProfile, readProfile } from '#host/testing/profiles.ts';
import { expect, test } from './support/app.ts';
import { call } from './support/calls.ts';
import { button } from './support/table.ts';

const PLAYERS = ['Ada', 'Mei', 'Noah', 'Zoë'];
const chooser = (page) => page.getByRole('combobox', { name: 'Player' });
const tickOf = (page, name) => page.getByRole('checkbox', { name });
const savedPeople = async (app) => (await readProfile(app.folder)).people;

/** Mei and Noah are ticked, Noah was last reviewed, and Zoë last climbed. */
async function expectRemembered(page) {
  await button(page, 'Play').click();
  for (const name of ['Mei', 'Noah']) await expect(tickOf(page, name)).toBeChecked();
  await expect(page.getByRole('checkbox', { checked: true })).toHaveCount(2);
  await button(page, 'History').click();
  await expect(chooser(page).locator(':checked')).toHaveText('Noah');
  await button(page, 'Play').click();
  await button(page, 'Ladder').click();
  await expect(chooser(page).locator(':checked')).toHaveText('Zoë');
}

test('who plays, climbs and is reviewed outlasts the browser’s own folder', async ({ app }) => {
  const [, mei, noah, zoe] = await prepareProfile(app.folder, { players: PLAYERS });
  const page = await app.launch();
  for (const name of ['Mei', 'Noah']) await tickOf(page, name).check();
  await tickOf(page, 'Ada').uncheck();
  await button(page, 'Ladder').click();
  await chooser(page).selectOption('Zoë');
  await page.getByRole('radio', { name: 'The Courtyard Bout', exact: true }).click();
  await page.keyboard.press('Enter');
  await button(page, 'Resign').click();
  await button(page.getByRole('alertdialog'), 'Resign').click();
  await page.getByRole('heading', { name: 'Final standings' }).waitFor();
  await button(page, 'History').click();
  await chooser(page).selectOption('Noah');
  await expect
    .poll(() => savedPeople(app))
    .toMatchObject({ party: [mei, noah], climber: zoe, reviewed: noah });
  // While its standings are kept, the event itself would tell who climbed.
  await call(page, 'leaveTournament', { revision: (await call(page, 'room')).revision });
  expect((await call(page, 'room')).tournament).toBeNull();

  await app.quit();
  await rm(join(app.folder, 'chromium'), { recursive: true, maxRetries: 10 });
  await expectRemembered(await app.launch());
});

test('what format 2 kept in the page moves into the profile, once that is free', async ({
  app,
}) => {
  const [, mei, noah, zoe] = await prepareProfile(app.folder, { players: PLAYERS });
  const ticks = { party: [mei, noah], satWith: { goldduke: [mei, noah] } };
  const other = openCasino(app.folder);
  await other.claim();
  const page = await app.launch();
  await page.evaluate((kept) => void Object.assign(localStorage, kept), {
    ticks: JSON.stringify(ticks),
    climber: zoe,
    reviewed: noah,
  });
  await page.reload();
  await expect(page.getByRole('alert')).toContainText('in use');
  await other.close();

  await expect.poll(() => savedPeople(app)).toEqual({ ...ticks, climber: zoe, reviewed: noah });
  await expect.poll(() => page.evaluate(() => localStorage.length)).toBe(0);
  await expectRemembered(page);
});
