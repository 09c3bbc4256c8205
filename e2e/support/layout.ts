import { expect } from './app.ts';
import { atRest } from './table.ts';

/** Runs in the page. Lists whatever is outside the window, covered, cut short or scrolled. */
function findFaults(selector) {
  const faults = [];
  const describe = (element) => element.ariaLabel ?? element.textContent.trim();
  const scope = document.querySelector('dialog[open]') ?? document;

  function check(element, across, down) {
    const { left, top, right, bottom, width, height } = element.getBoundingClientRect();
    if (left < 0 || top < 0 || right > innerWidth || bottom > innerHeight) {
      faults.push(`outside the window: ${describe(element)}`);
    }
    const points = across.flatMap((x) => down.map((y) => [left + x * width, top + y * height]));
    if (!points.every(([x, y]) => element.contains(document.elementFromPoint(x, y)))) {
      faults.push(`covered: ${describe(element)}`);
    }
  }

  for (const element of scope.querySelectorAll(selector)) {
    if (!element.checkVisibility()) continue;
    check(element, [0.2, 0.5, 0.8], [0.2, 0.5, 0.8]);
    if (!element.matches('select') && element.scrollWidth > element.clientWidth + 1) {
      faults.push(`cut short: ${describe(element)}`);
    }
  }
  for (const card of scope.querySelectorAll('.card [role="img"]')) {
    const valueWidth = /^(Attack|Dependent)/.test(card.ariaLabel) ? 0.52 : 0.22;
    check(card, [0.06, valueWidth], [0.06, 0.28]);
  }
  for (const box of document.querySelectorAll('html, #app, .lobby, dialog')) {
    if (box.scrollHeight > box.clientHeight + 1 || box.scrollWidth > box.clientWidth + 1) {
      faults.push(`scrolls: ${box.localName}`);
    }
  }
  return faults;
}

const ESSENTIALS =
  'button, input, select, .total, .result, .steps, .panel, .plate, .circle .amount, .mark';

export async function expectAllInSight(page) {
  await atRest(page);
  expect(await page.evaluate(findFaults, ESSENTIALS)).toEqual([]);
}
