import { expect, freshTest, test } from './support/app.ts';
import {
  ELEVEN_EACH,
  LONG_NAMES,
  playAhead,
  prepareFullDuel,
  prepareFullTable,
  TO_EIGHT_CARDS,
} from './support/hardest.ts';
import { expectAllInSight } from './support/layout.ts';
import { openHistory, roundsListed } from './support/review.ts';
import {
  bet,
  button,
  cardsOf,
  closeDialog,
  draw,
  FULL_HD,
  playTurn,
  seat,
  SHORTEST,
  SMALLEST,
  turnOf,
} from './support/table.ts';

async function expectFit(app, sizes) {
  for (const size of sizes) {
    await app.resize(size);
    await expectAllInSight(app.page);
  }
}

async function openHint(page) {
  await button(page, 'Hint').click();
  await button(page, 'Figures').waitFor();
  const closed = page.getByRole('button', { name: 'Figures', expanded: false });
  if (await closed.count()) await closed.click();
  await page.getByRole('region', { name: 'Hint' }).getByRole('list').waitFor();
}

for (const [scale, sizes, testAtScale] of [
  [1, [FULL_HD, SHORTEST, SMALLEST], test],
  [2, [SMALLEST], freshTest],
]) {
  testAtScale(`seven seats, long names and nine cards fit at scale ${scale}`, async ({ app }) => {
    await prepareFullTable(app.folder, { showSeeds: true });
    await playAhead(app.folder, TO_EIGHT_CARDS.slice(0, -1));
    const page = await app.launch({ size: SMALLEST, scale });
    expect(await page.evaluate(() => devicePixelRatio)).toBe(scale);
    const hand = cardsOf(seat(page, LONG_NAMES.at(-1)));
    await button(page, 'Hit').click();
    await expect(hand).toHaveCount(8);
    await turnOf(page, LONG_NAMES.at(-1));
    await expectFit(app, sizes);
    expect((await hand.first().boundingBox()).width).toBeGreaterThanOrEqual(80);
    await openHint(page);
    await expectFit(app, sizes);
    await button(page, 'Hit').click();
    await expect(hand).toHaveCount(9);
    await button(page, 'Review this hand').waitFor();
    await expectFit(app, sizes);

    for (const name of ['Seats', 'Players', 'Rules', 'Keys', 'Settings']) {
      await button(page, name).click();
      await page.getByRole('dialog').waitFor();
      await expectAllInSight(page);
      await closeDialog(page);
    }
    await button(page, 'Play').click();
    await expectFit(app, sizes);
  });

  testAtScale(`eleven cards in each of the duel’s rows fit at scale ${scale}`, async ({ app }) => {
    await prepareFullDuel(app.folder);
    const page = await app.launch({ size: SMALLEST, scale });
    await bet(page, 299);
    await playTurn(page, LONG_NAMES[0], ELEVEN_EACH);
    await openHint(page);
    await expectFit(app, sizes);
    await draw(page, 10, 10);
    await button(page, 'Take it').click();
    await expect(cardsOf(page)).toHaveCount(43);
    await openHint(page);
    await expectFit(app, sizes);
    await button(page, 'Take it').click();
    await expect(cardsOf(page)).toHaveCount(44);
    await button(page, 'Review this hand').waitFor();
    await expectFit(app, sizes);

    for (const name of ['Seats', 'Rules']) {
      await button(page, name).click();
      await page.getByRole('dialog').waitFor();
      await expectAllInSight(page);
      await closeDialog(page);
    }
    await app.electron.evaluate(({ webContents }) =>
      webContents.getAllWebContents()[0].setZoomFactor(1.5),
    );
    await expect(page.locator('body')).toHaveCSS('--zoom', '1.5');
    await expectAllInSight(page);
  });
}

test('the hand in play is still large in a replay of seven seats', async ({ app }) => {
  await prepareFullTable(app.folder);
  await playAhead(app.folder, [...TO_EIGHT_CARDS, 1]);
  const page = await app.launch({ size: SMALLEST });
  await openHistory(page);
  await roundsListed(page).click();
  await button(page, 'To the end').waitFor();
  await page.keyboard.press('Home');
  const hand = cardsOf(page.locator('[role=group][aria-current]'));
  for (const name of LONG_NAMES) {
    while (!(await seat(page, name).getAttribute('aria-current')))
      await page.keyboard.press('ArrowRight');
    await expectAllInSight(page);
    expect((await hand.first().boundingBox()).width).toBeGreaterThanOrEqual(80);
  }
});
