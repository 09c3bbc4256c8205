/** Finds things at the table as a player would, by role and name. */
import { readFile } from 'node:fs/promises';
import type { Locator, Page } from 'playwright';
import { expect } from './app.ts';

export { SMALLEST } from './app.ts';
/** The least that the window can shrink to, for the sake of small laptops. */
export const SHORTEST = { width: 1024, height: 500 };
export const FULL_HD = { width: 1920, height: 1080 };

export const button = (scope: Page | Locator, name: string) =>
  scope.getByRole('button', { name, exact: true });
export const seat = (page: Page | Locator, name: string) =>
  page.getByRole('group', { name, exact: true });
export const cardsOf = (scope: Page | Locator) => scope.locator('.card').getByRole('img');
export const commentary = (page: Page) => page.getByRole('log');
export const betField = (page: Page) => page.getByRole('textbox', { name: /^Bet/ });

/** Waits until this person is asked, and may answer. */
export async function turnOf(page: Page, name: string) {
  await expect(commentary(page).locator('p').last()).toHaveText(new RegExp(`^${name}[ ,].*\\?$`));
  await expect(button(page, 'Draw').or(page.locator('[aria-keyshortcuts="S"]'))).toBeEnabled();
}

/** Playwright tries an inactive button ever more slowly, and so would wait out three moments. */
export async function clickWhenReady(page: Page, name: string) {
  await whenReady(page);
  await button(page, name).click();
}

export async function bet(page: Page, amount: number | string) {
  await betField(page).fill(String(amount));
  await clickWhenReady(page, 'Deal');
}

/** Waits until the table takes an answer: no card is moving, and the question has had its moment. */
export async function whenReady(page: Page) {
  // Playwright's own waits would have the page draw a frame for each look.
  await page.evaluate(
    () =>
      new Promise<void>((resolve) => {
        if (!document.querySelector('[data-waiting]')) return resolve();
        new MutationObserver((_changes, observer) => {
          if (document.querySelector('[data-waiting]')) return;
          observer.disconnect();
          resolve();
        }).observe(document, { subtree: true, childList: true, attributes: true });
      }),
  );
}

/** Presses keys as a steady player does, each when the table is ready for it. */
export async function press(page: Page, ...keys: string[]) {
  for (const key of keys) {
    await whenReady(page);
    await page.keyboard.press(key);
  }
}

/** Goes round the table, where each person bets what is in their circle, and deals. */
export async function betAllRound(page: Page, people: number) {
  for (let placed = 1; placed < people; placed++) {
    const name = await betField(page).getAttribute('aria-label');
    await clickWhenReady(page, 'Bet');
    await expect(betField(page)).not.toHaveAttribute('aria-label', name ?? '');
  }
  await clickWhenReady(page, 'Deal');
}

export async function draw(page: Page, dependent: number, attack: number | string) {
  await page.getByRole('textbox', { name: 'Dependent cards' }).fill(String(dependent));
  await page.getByRole('textbox', { name: 'Attack cards' }).fill(String(attack));
  await clickWhenReady(page, 'Draw');
}

/** A whole turn of the duel. `extras` takes both of the optional cards, or neither. */
export async function playTurn(
  page: Page,
  name: string,
  { dependent = 0, attack = 2, extras = false } = {},
) {
  await turnOf(page, name);
  await draw(page, dependent, attack);
  for (const kind of ['dependent', 'attack']) {
    await expect(commentary(page).locator('p').last()).toContainText(`One more ${kind} card?`);
    await clickWhenReady(page, extras ? 'Take it' : 'No card');
  }
}

export async function closeDialog(page: Page) {
  await button(page.getByRole('dialog'), 'Close').click();
  await expect(page.getByRole('dialog')).toHaveCount(0);
}

/** Waits for fonts, and for whatever is moving to stop. */
export async function atRest(page: Page) {
  await page.evaluate(() => document.fonts.ready);
  await page.waitForFunction(() => document.getAnimations().length === 0);
}

/** Loading axe costs more than running it, so a page loads it once. */
export async function expectNoViolations(page: Page) {
  await atRest(page);
  if (!(await page.evaluate(() => 'axe' in self))) {
    await page.evaluate(
      await readFile(new URL(import.meta.resolve('axe-core/axe.min.js')), 'utf8'),
    );
  }
  const found = await page.evaluate(async () => {
    const { axe } = self as unknown as { axe: typeof import('axe-core') };
    const { violations } = await axe.run({ resultTypes: ['violations'] });
    return violations.map(({ id, nodes }) => [id, nodes.map(({ html }) => html)]);
  });
  expect(found).toEqual([]);
}

/** Stops the page's timers, so that an animation moves on only by `page.clock.runFor`. */
export async function holdTime(page: Page) {
  await page.clock.install({ time: 0 });
  await page.clock.pauseAt(3_600_000);
}
