/**
 * Whatever the first button can do without, such as pictures and solving, waits for `painted`.
 * Until then, the page has the class `first-frame`, which hides each `ornament`.
 * Nothing may move when the rest arrives.
 */
import { ref } from 'vue';

/** A window that opens out of sight paints nothing. */
const LONGEST_WAIT_MS = 3000;

/** Of cards and chips, whose figures would otherwise show in a stand-in that does not fit. */
const LETTERING = ['600 1em Barlow Condensed', '700 1em Barlow Condensed'];

export const painted = ref(false);

export async function watchFirstPaint(): Promise<void> {
  await new Promise<void>((resolve) => {
    setTimeout(resolve, LONGEST_WAIT_MS);
    new PerformanceObserver((entries) => {
      if (entries.getEntriesByName('first-contentful-paint').length > 0) resolve();
    }).observe({ type: 'paint', buffered: true });
  });
  await Promise.allSettled(LETTERING.map((font) => document.fonts.load(font)));
  painted.value = true;
}
