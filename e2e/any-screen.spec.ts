/** A small laptop, zoom and a contrast theme. */
import { goldDukeSeating, prepareProfile, seedOf } from '#host/testing/profiles.ts';
import { HAS_DISPLAY } from '../build/commands.ts';
import { expect, freshTest, test } from './support/app.ts';
import { expectAllInSight, expectReadable } from './support/layout.ts';
import { choose, openHistory, openLearn, roundsListed } from './support/review.ts';
import { useScreen } from './support/screen.ts';
import { betAllRound, button, closeDialog, SHORTEST, SMALLEST, turnOf } from './support/table.ts';

const NAMES = ['Christopher Williams Sr', 'Christopher Williams Jr'];

const prepare = (app) =>
  prepareProfile(app.folder, { players: NAMES, seating: goldDukeSeating, nextSeed: seedOf(1) });

async function standAll(page) {
  for (const name of NAMES) {
    await turnOf(page, name);
    await button(page, 'Stand').click();
  }
  await button(page, 'Bet').waitFor();
}

/** Opens each reading screen, and checks it. */
async function readEach(page, check) {
  await openLearn(page, 'Charts');
  await page.getByRole('cell').first().waitFor();
  await check('Charts');
  for (const tab of ['Lessons', 'Drills', 'Set up a position']) {
    await choose(page, tab);
    await check(tab);
  }
  for (const card of ['Today’s deal', 'Ladder']) {
    await page.getByRole('navigation').getByRole('button').first().click();
    await button(page, card).click();
    await page.locator('.page').waitFor();
    await check(card);
  }
  await openHistory(page);
  await check('History');
  await roundsListed(page).click();
  await button(page, 'To the end').waitFor();
  await check('Replay');
}

freshTest(
  'the window fits a 1366×768 screen at 125%, with every control in sight',
  async ({ app }) => {
    test.skip(HAS_DISPLAY, 'It needs a virtual screen of that size.');
    await prepare(app);
    const closeScreen = await useScreen(['-screen', '0', '1366x768x24']);
    try {
      const page = await app.launch({ scale: 1.25 });
      await expect.poll(() => page.evaluate(() => screenY + outerHeight)).toBeLessThanOrEqual(615);
      await betAllRound(page, NAMES.length);
      await standAll(page);
      await expectAllInSight(page);

      await app.electron.evaluate(
        ({ BrowserWindow }, { width, height }) =>
          BrowserWindow.getAllWindows()[0].setContentSize(width, height),
        SHORTEST,
      );
      await expect.poll(() => page.evaluate(() => innerHeight)).toBeLessThan(505);
      await readEach(page, () => expectAllInSight(page));
      await page.getByRole('navigation').getByRole('button').first().click();
      await expectAllInSight(page);
    } finally {
      await app.quit();
      await closeScreen();
    }
  },
);

test('a contrast theme shows each state, and zoom doubles and reflows text', async ({ app }) => {
  await prepare(app);
  const page = await app.launch({ size: SMALLEST });
  await betAllRound(page, NAMES.length);

  await test.step('what is chosen has a fill of its own under forced colours', async () => {
    await page.emulateMedia({ forcedColors: 'active' });
    const fill = (target, part?) =>
      target.first().evaluate((box, part) => getComputedStyle(box, part).backgroundColor, part);
    const expectUnlike = async (all, chosen) =>
      expect(await fill(page.locator(`${all}${chosen}`))).not.toBe(
        await fill(page.locator(`${all}:not(${chosen})`)),
      );
    await turnOf(page, NAMES[0]);
    await expectUnlike('.plate', '.lit');
    await expectUnlike('nav button', '[aria-current]');
    await button(page, 'Settings').click();
    await expectUnlike('.segments label', ':has(:checked)');
    await expectUnlike('[role=switch]', ':checked');
    for (const toggle of await page.getByRole('switch').all()) {
      expect(await fill(toggle, '::before')).not.toBe(await fill(toggle));
    }
    await closeDialog(page);
    await page.emulateMedia({ forcedColors: 'none' });
    await standAll(page);
  });

  const view = await app.electron.evaluateHandle((all) => all.webContents.getAllWebContents()[0]);

  await test.step('zoom goes by what a key types', async () => {
    for (const [key, code, level] of [
      ['+', 'NumpadAdd', 0.5],
      ['=', 'Equal', 1],
      ['-', 'NumpadSubtract', 0.5],
      ['à', 'Digit0', 0],
      ['-', 'Digit6', -0.5],
      ['Insert', 'Numpad0', 0],
    ]) {
      // Playwright's keyboard is American, so the press is made where Electron reports it.
      const input = { type: 'keyDown', key, code, control: true, meta: true };
      const reached = await view.evaluate((contents, input) => {
        contents.emit('before-input-event', new Event('key'), input);
        return contents.getZoomLevel();
      }, input);
      expect(reached, code).toBe(level);
    }
  });

  await test.step('at 200% the text is twice the size, and nothing scrolls sideways', async () => {
    const textSize = () =>
      page
        .locator('h1:visible')
        .evaluate((title) => parseFloat(getComputedStyle(title).fontSize) * devicePixelRatio);
    await openLearn(page, 'Charts');
    await page.getByRole('cell').first().waitFor();
    const before = await textSize();
    await view.evaluate((contents) => contents.setZoomFactor(2));
    await readEach(page, async (screen) => {
      await expect.poll(textSize, screen).toBeCloseTo(2 * before, 0);
      const tooWide = await page
        .locator('#app, .page, .page .panel')
        .evaluateAll(
          (boxes) => boxes.filter((box) => box.scrollWidth > box.clientWidth + 1).length,
        );
      expect(tooWide, screen).toBe(0);
      await expectReadable(page);
    });
  });
});
