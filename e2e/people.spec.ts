import { openCasino, prepareProfile, readProfile } from '#host/testing/profiles.ts';
import { expect, test } from './support/app.ts';
import { button } from './support/table.ts';

const PLAYERS = ['Ada', 'Mei', 'Noah', 'Zoë'];
const chooser = (page) => page.getByRole('combobox', { name: 'Player' });
const tickOf = (page, name) => page.getByRole('checkbox', { name });
const savedPeople = async (app) => (await readProfile(app.folder)).people;

/** Mei and Noah are ticked, and Noah comes first. */
async function expectRemembered(page) {
  await button(page, 'Play').click();
  for (const name of ['Mei', 'Noah']) await expect(tickOf(page, name)).toBeChecked();
  await expect(page.getByRole('checkbox', { checked: true })).toHaveCount(2);
  await button(page, 'Ladder').click();
  await expect(chooser(page).locator(':checked')).toHaveText('Noah');
}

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

  await expect.poll(() => savedPeople(app)).toEqual({ ...ticks, party: [noah, mei] });
  await expect.poll(() => page.evaluate(() => localStorage.length)).toBe(0);
  await expectRemembered(page);
});
