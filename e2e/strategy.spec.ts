import { duelSeating, goldDukeSeating, prepareProfile } from '#host/testing/profiles.ts';
import { expect, test } from './support/app.ts';
import { choose, expectSoundScreen, region, openLearn } from './support/review.ts';
import { button, seat, SMALLEST } from './support/table.ts';

/** For each of the dealer's cards, the highest total whose cell says to hit. */
const chartOf = (page) =>
  page.locator('tbody').evaluate(({ rows }) =>
    [...rows[0].cells].slice(1).map(({ cellIndex }) => {
      const last = [...rows].findLast(({ cells }) => cells[cellIndex].textContent.includes('Hit'));
      return parseInt(last.cells[0].textContent);
    }),
  );

test('GoldDuke’s chart opens on the table’s rule for ties', async ({ app }) => {
  await prepareProfile(app.folder, { seating: (ids) => goldDukeSeating(ids, 'lose') });
  const page = await app.launch({ size: SMALLEST });
  await openLearn(page, 'Charts');
  await expect(page.getByRole('definition')).toHaveText(['−$10.48', '−$10.51', '−$21.73']);
  expect(await chartOf(page)).toEqual([14, 14, 14, 14, 14, 14, 14, 14, 17, 16]);
  await choose(page, 'Ties push');
  await expect(page.getByRole('definition')).toHaveText(['−$3.78', '−$3.83', '−$13.06']);
  expect(await chartOf(page)).toEqual([15, 15, 14, 14, 14, 14, 14, 14, 18, 18]);
  await expectSoundScreen(page);
});

test('the duel’s openings open on the table’s mode and seats', async ({ app }) => {
  await prepareProfile(app.folder, { seating: (ids) => duelSeating(ids, 'hd') });
  const page = await app.launch({ size: SMALLEST });
  await openLearn(page, 'Charts');
  await expect(page.getByRole('definition')).toHaveText(['−$9.76', '+$9.76']);
  await expect(region(page, 'Leading')).toContainText('2 attack');
  await choose(page, 'Regular');
  await choose(seat(page, 'Follower'), 'Youth');
  await expect(page.getByRole('definition')).toHaveText(['−$21.82', '+$21.82']);
  const totals = ['Under 1', '1', '2 to 8', '9', '10 to 18', '19', '20 to 21', 'Over 21'];
  await expect(page.getByRole('rowheader')).toHaveText(totals);
  await expect(page.getByRole('cell')).toHaveText([
    'No cards',
    '1 attack',
    '2 attack',
    '1 dependent, 3 attack',
    '3 attack',
    '1 dependent, 4 attack',
    '4 attack',
    'No cards',
  ]);
  await expectSoundScreen(page);
});
