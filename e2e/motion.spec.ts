import { endingIn } from '#host/testing/deals.ts';
import { goldDukeSeating, prepareProfile } from '#host/testing/profiles.ts';
import { expect, freshTest as test } from './support/app.ts';
import { call } from './support/calls.ts';
import { button, cardsOf, closeDialog, holdTime, seat, turnOf } from './support/table.ts';

async function sitDown(app, speed = 'normal') {
  const nextSeed = endingIn('22 beats 21', [1, 0]);
  await prepareProfile(app.folder, {
    seating: goldDukeSeating,
    nextSeed,
    settings: { speed },
  });
  const page = await app.launch();
  await expect(button(page, 'Deal')).toBeFocused();
  return page;
}

/** What the save holds, whatever the table shows. */
async function saved(page) {
  const { number, events } = (await call(page, 'room')).table.round;
  return { number, answers: events.filter(({ type }) => type === 'answer').length };
}

test('held and hammered keys take nothing unseen, and nothing shows before it lands', async ({
  app,
}) => {
  const page = await sitDown(app);
  const noah = seat(page, 'Noah');
  await holdTime(page);

  await page.keyboard.press('d');
  await expect(button(page, 'Hit')).toBeDisabled();
  await page.clock.runFor(100);
  await expect(cardsOf(noah)).toHaveCount(1);
  await expect(noah).not.toContainText('Total');
  for (const key of ['d', 'Enter', 's', 'h', 'h']) await page.keyboard.press(key);
  await page.keyboard.down('h');
  await page.clock.runFor(5000);
  await turnOf(page, 'Noah');
  await page.keyboard.down('h');
  await page.keyboard.up('h');
  expect(await saved(page)).toEqual({ number: 1, answers: 0 });

  await button(page, 'Hit').click();
  await expect.poll(() => saved(page)).toEqual({ number: 1, answers: 1 });
  await page.clock.runFor(100);
  await expect(cardsOf(noah)).toHaveCount(3);
  await expect(noah).not.toContainText('Total 22');
  await button(page, 'Hit').focus();
  await page.keyboard.down('Space');
  await page.clock.runFor(5000);
  await expect(noah).toContainText('Total 22');
  await page.keyboard.up('Space');
  expect(await saved(page)).toEqual({ number: 1, answers: 1 });

  await page.keyboard.press('s');
  await expect.poll(() => saved(page)).toEqual({ number: 1, answers: 2 });
  await button(page, 'Players').click();
  await expect(page.getByRole('dialog')).toContainText('Noah$1,000');
  await expect(page.locator('body')).not.toContainText(/1,025|beats/);
  await closeDialog(page);
  await page.keyboard.down('d');
  await page.clock.runFor(10_000);
  await expect(noah).toContainText(/Bankroll \$1,025.*22 beats 21/);
  await page.keyboard.down('d');
  expect(await saved(page)).toEqual({ number: 1, answers: 2 });
});

test('a burst of presses that runs on past the deal takes no card', async ({ app }) => {
  const page = await sitDown(app);
  await holdTime(page);
  await page.keyboard.press('d');
  await expect(button(page, 'Hit')).toBeDisabled();
  for (let presses = 0; presses < 20; presses++) {
    await page.clock.runFor(100);
    await page.keyboard.press(presses % 2 ? 'h' : 's');
  }
  expect(await saved(page)).toEqual({ number: 1, answers: 0 });
  await page.clock.runFor(500);
  await turnOf(page, 'Noah');
  await page.keyboard.press('h');
  await expect.poll(() => saved(page)).toEqual({ number: 1, answers: 1 });
});

/** Deals at Fast speed with time held, takes a card by `hit`, and stops just after it lands. */
async function landThirdCard(app, hit) {
  const page = await sitDown(app, 'fast');
  await holdTime(page);
  await button(page, 'Deal').click();
  await expect(button(page, 'Hit')).toBeDisabled();
  await page.clock.runFor(5000);
  await turnOf(page, 'Noah');
  await hit(page);
  await expect.poll(() => saved(page)).toEqual({ number: 1, answers: 1 });
  await page.clock.runFor(180);
  await expect(seat(page, 'Noah')).toContainText('Total 22');
  return page;
}

test('a hammered key takes no card, though each lands between two presses', async ({ app }) => {
  const page = await landThirdCard(app, (page) => page.keyboard.press('h'));
  await page.keyboard.press('h');
  expect(await saved(page)).toEqual({ number: 1, answers: 1 });
});

test('a deliberate click counts, though the system calls it part of a series', async ({ app }) => {
  const page = await landThirdCard(app, (page) => button(page, 'Hit').click());
  const clickAgain = async (clickCount) => {
    await page.mouse.down({ clickCount });
    await page.mouse.up({ clickCount });
  };
  await page.clock.runFor(150);
  await clickAgain(2);
  expect(await saved(page), 'too soon after the card').toEqual({ number: 1, answers: 1 });
  await page.clock.runFor(350);
  await clickAgain(3);
  await expect.poll(() => saved(page)).toEqual({ number: 1, answers: 2 });
});

test('cards move by transform and opacity alone, and not at all under reduced motion', async ({
  app,
}) => {
  const page = await sitDown(app);
  await page.evaluate(() => {
    window.moved = new Set();
    const note = () => {
      for (const { effect } of document.getAnimations()) {
        for (const frame of effect.getKeyframes())
          Object.keys(frame).forEach((key) => window.moved.add(key));
      }
    };
    new MutationObserver(note).observe(document.body, {
      subtree: true,
      childList: true,
      attributes: true,
    });
  });
  const playRound = async () => {
    await page.evaluate(() => window.moved.clear());
    await button(page, 'Deal').click();
    await button(page, 'Stand').click();
    await button(page, 'Deal').waitFor();
    await page.waitForFunction(() => document.getAnimations().length === 0);
    const keys = await page.evaluate(() => [...window.moved]);
    return keys.filter((key) => !/offset|easing|composite/i.test(key)).sort();
  };
  expect(await playRound()).toEqual(['opacity', 'transform']);
  await page.emulateMedia({ reducedMotion: 'reduce' });
  await page.waitForFunction(
    () => document.documentElement.style.getPropertyValue('--tempo') === '0',
  );
  expect(await playRound()).toEqual([]);
});
