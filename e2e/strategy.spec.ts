import {
  blackjackSeating,
  duelSeating,
  goldDukeSeating,
  prepareProfile,
} from '#host/testing/profiles.ts';
import { expect, test } from './support/app.ts';
import { choose, expectSoundScreen, region, openLearn } from './support/review.ts';
import { seat, SMALLEST } from './support/table.ts';

/** For each of the dealer's cards, the highest total whose cell says to hit. */
const chartOf = (page) =>
  page.locator('tbody').evaluate(({ rows }) =>
    [...rows[0].cells].slice(1).map(({ cellIndex }) => {
      const last = [...rows].findLast(({ cells }) => cells[cellIndex].textContent.includes('Hit'));
      return parseInt(last.cells[0].textContent);
    }),
  );

/** The share of the chart's panel that its cells cover. */
const coverOf = (page) =>
  page.locator('.advice > .panel').evaluate((panel) => {
    const area = (box) => box.offsetWidth * box.offsetHeight;
    return (
      [...panel.querySelectorAll('.cell')].reduce((sum, cell) => sum + area(cell), 0) / area(panel)
    );
  });

test('GoldDuke’s chart opens on the table’s rule for ties', async ({ app }) => {
  await prepareProfile(app.folder, { seating: (ids) => goldDukeSeating(ids, 'lose') });
  const page = await app.launch({ size: SMALLEST });
  await openLearn(page, 'Charts');
  await expect(page.getByRole('definition')).toHaveText(['−$10.48', '−$10.51', '−$21.73']);
  expect(await chartOf(page)).toEqual([14, 14, 14, 14, 14, 14, 14, 14, 17, 16]);
  await choose(page, 'Ties push');
  await expect(page.getByRole('definition')).toHaveText(['−$3.78', '−$3.83', '−$13.06']);
  expect(await chartOf(page)).toEqual([15, 15, 14, 14, 14, 14, 14, 14, 18, 18]);
  expect(await coverOf(page)).toBeGreaterThan(0.5);
  await expectSoundScreen(page);
});

test('the duel’s openings open on the table’s mode and seats', async ({ app }) => {
  await prepareProfile(app.folder, { seating: (ids) => duelSeating(ids, 'hd') });
  const page = await app.launch({ size: SMALLEST });
  await openLearn(page, 'Charts');
  await expect(page.getByRole('definition')).toHaveText(['−$9.76', '+$9.76']);
  await choose(page, 'Regular');
  await choose(seat(page, 'Opponent'), 'Youth');
  await expect(page.getByRole('definition').first()).toHaveText('−$21.82');
  await choose(seat(page, 'You'), 'Youth');
  await choose(seat(page, 'Opponent'), 'Adult');
  await expect(page.getByRole('definition').last()).toHaveText('+$21.82');
  await expect(page.getByRole('row')).toHaveText([
    /The total to beat/,
    /You lead/,
    /Under 1\s*No cards/,
    /1\s*1 attack/,
    /2 to 8\s*2 attack/,
    /9\s*1 dependent, 3 attack/,
    /10 to 18\s*3 attack/,
    /19\s*1 dependent, 4 attack/,
    /20 to 21\s*4 attack/,
    /Over 21\s*No cards/,
  ]);
  for (const step of ['Opening', 'Dependent card', 'Attack card']) {
    await choose(page, step);
    await page.getByRole('cell').first().waitFor();
    await expectSoundScreen(page);
  }
});

test('a cell of blackjack’s chart is studied and drilled', async ({ app }) => {
  await prepareProfile(app.folder, {
    seating: (ids) => blackjackSeating(ids, { surrender: true }),
  });
  const page = await app.launch({ size: SMALLEST });
  await openLearn(page, 'Charts');
  await choose(page, 'Blackjack');
  const sixteen = page
    .getByRole('table', { name: 'Hard totals' })
    .getByRole('row', { name: /^16/ });
  await sixteen.waitFor();
  expect(await coverOf(page)).toBeGreaterThan(0.5);
  await expectSoundScreen(page);
  await choose(page, 'By the count');
  await expect(region(page, 'Learn these first')).toContainText('12 against 4');
  const list = page.getByRole('group', { name: 'Index plays' });
  expect(await list.evaluate((box) => box.scrollWidth - box.clientWidth)).toBe(0);
  await choose(page, 'The chart');
  await sixteen
    .getByRole('button', { name: /^Surrender/ })
    .filter({ hasText: 'Rs' })
    .click();
  await expect(region(page, 'The chosen cell')).toContainText(
    /The dealer busts\s*23%.*for two cards.*do best to stand.*Exceptions.*hit beats stand by/,
  );
  await expectSoundScreen(page);
  await page.getByRole('button', { name: /^Drill/ }).click();
  await expect(seat(page, 'Noah')).toContainText('Total 16');
});
