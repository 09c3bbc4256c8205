import { readFile } from 'node:fs/promises';
import { blackjackSeating, prepareProfile } from '#host/testing/profiles.ts';
import { expect, freshTest as test } from './support/app.ts';
import { answerDialogs } from './support/native.ts';
import { choose, openLearn } from './support/review.ts';
import { button, expectNoViolations, SMALLEST } from './support/table.ts';

const POINTS = { A4: [595, 842], Letter: [612, 792] };

/** The longest rules, every part of the chart, and the most indices. */
const LARGEST = {
  decks: 1,
  soft17: 'hit',
  pays: '6:5',
  doubleAfterSplit: false,
  hands: 2,
  resplitAces: true,
  hitSplitAces: true,
  surrender: 'not-ace',
  peek: false,
  originalBetsOnly: true,
  charlie: 5,
  limits: '100-10000',
};

/** The size of each page of a PDF, to the nearest two points. */
async function pagesOf(file) {
  const boxes = (await readFile(file, 'latin1')).matchAll(/\/MediaBox \[0 0 (\S+) (\S+)\]/g);
  return [...boxes].map((box) => box.slice(1).map(Number));
}

/** Text that leaves its page or its face of the card, and the smallest print, in points. */
const measure = (page) =>
  page.locator('.for-printer').evaluate((sheet) => {
    const texts = [...sheet.querySelectorAll('.box :is(h1, h2, p, li, th, td)')];
    const isOut = (text) => {
      const [own, box] = [text, text.closest('.box')].map((it) => it.getBoundingClientRect());
      return own.right > box.right + 1 || own.bottom > box.bottom + 1;
    };
    const sizes = texts.map((text) => parseFloat(getComputedStyle(text).fontSize) * 0.75);
    return { out: texts.filter(isOut).map((it) => it.textContent), smallest: Math.min(...sizes) };
  });

async function expectOnePage(app, name, size, paper) {
  const { page } = app;
  const file = test.info().outputPath(`${name} ${size}.pdf`);
  await choose(page, size);
  await choose(page, paper);
  await page.locator('.for-printer').waitFor({ state: 'attached' });
  await answerDialogs(app, file);
  await button(page, 'Save as PDF').click();
  await expect(page.getByRole('dialog')).toContainText(`Saved as ${file}`);
  expect(await pagesOf(file)).toEqual([POINTS[paper].map((side) => expect.closeTo(side, -0.6))]);
  const { out, smallest } = await measure(page);
  expect(out).toEqual([]);
  expect(smallest).toBeGreaterThan(size === 'Wallet' ? 4 : 5.5);
}

test('each game’s chart is saved on one page, whole, at both sizes', async ({ app }) => {
  await prepareProfile(app.folder, {
    seating: (ids) => blackjackSeating(ids, LARGEST),
    coaching: { standard: 'count', counting: { system: 'halves', indices: null } },
  });
  const page = await app.launch({ size: SMALLEST });
  await openLearn(page, 'Charts');
  for (const [game, words] of [
    ['GoldDuke', /Ties push/],
    ['Twenty-One', /You are Adult/],
    ['Blackjack', /One deck.*Charlie.*Halves.*Insurance/],
  ]) {
    await choose(page, game);
    await button(page, 'Print…').click();
    await expect(page.locator('.for-printer')).toContainText(words);
    // Letter is the shorter paper.
    await expectOnePage(app, game, 'Full page', 'Letter');
    await expectOnePage(app, game, 'Wallet', game === 'GoldDuke' ? 'A4' : 'Letter');
    if (game !== 'Blackjack') await button(page, 'Close').click();
  }
  await expectNoViolations(page);

  await test.step('the count can be left off', async () => {
    await page.getByRole('switch', { name: 'With the count' }).click();
    await expect(page.locator('.for-printer')).not.toContainText('Halves');
  });

  await test.step('a file that cannot be written is told of', async () => {
    await answerDialogs(app, test.info().outputPath('no such folder', 'chart.pdf'));
    await button(page, 'Save as PDF').click();
    await expect(page.getByRole('alert')).toContainText('Cannot write');
  });

  await test.step('so is a printer’s failure, but not a change of mind', async () => {
    const printerSays = async (isSent, reason) => {
      const window = await app.electron.browserWindow(page);
      await window.evaluate(
        ({ webContents }, reply) => void (webContents.print = (_, done) => done(...reply)),
        [isSent, reason],
      );
      await button(page, 'Print').click();
    };
    await printerSays(false, 'Print job canceled');
    await expect(button(page, 'Print')).toBeEnabled();
    await expect(page.getByRole('alert')).toHaveCount(0);
    await printerSays(false, 'No printers');
    await expect(page.getByRole('alert')).toContainText('not printed: No printers');
    await printerSays(true, '');
    await expect(page.getByRole('dialog')).toContainText('Sent to the printer.');
  });
});
