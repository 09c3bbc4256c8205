import { expect } from './app.ts';
import { expectReadable } from './layout.ts';
import { button, expectNoViolations } from './table.ts';

export const region = (page, name) => page.getByRole('region', { name, exact: true });
export const roundsListed = (page) =>
  region(page, 'Rounds').getByRole('button', { name: /^Round / });
export const choose = (scope, name) => scope.getByRole('radio', { name, exact: true }).click();
export const coachSays = (page) => page.getByRole('status', { name: 'The coach' });

export async function openLearn(page, tab) {
  await button(page, 'Learn').click();
  await choose(page, tab);
}

export async function startDrill(page, name) {
  await openLearn(page, 'Drills');
  await page.getByRole('button', { name }).click();
}

export async function openHistory(page) {
  await button(page, 'History').click();
  await page.locator('canvas').waitFor();
}

/** Axe finds nothing, and only lists scroll: the page and each panel hold all that is in them. */
export async function expectSoundScreen(page) {
  await expectNoViolations(page);
  const overflowing = await page.evaluate(() =>
    [...document.querySelectorAll('#app, .page, .page :is(.panel, .block, .controls, .dock)')]
      .filter(
        (box) => box.scrollHeight > box.clientHeight + 1 || box.scrollWidth > box.clientWidth + 1,
      )
      .map((box) => `${box.className}: ${box.textContent.slice(0, 40)}`),
  );
  expect(overflowing).toEqual([]);
  await expectReadable(page);
}
