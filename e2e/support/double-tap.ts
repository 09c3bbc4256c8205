import { MOMENT_MS } from '#renderer/kit/input.ts';
import { expect } from './app.ts';
import { call } from './calls.ts';

/** With time held: the second tap comes 150 ms after the first, once `next` is being asked. */
export async function doubleTap(page, key, next) {
  await page.keyboard.press(key);
  await next.waitFor();
  await page.clock.runFor(150);
  await page.keyboard.press(key);
  const { revision } = await call(page, 'room');
  await page.clock.runFor(MOMENT_MS);
  await expect(next).toBeAttached();
  return revision;
}
