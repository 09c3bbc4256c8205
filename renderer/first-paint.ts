/**
 * Whatever the first button can do without, such as pictures and solving, waits for `painted`.
 * Until then, `styles/first-frame.css` applies. Nothing may move when the rest arrives.
 */
import { ref } from 'vue';

/** A window that opens out of sight paints nothing. */
const LONGEST_WAIT_MS = 3000;

/** Of cards and chips, whose figures would otherwise show in a stand-in that does not fit. */
const LETTERING = ['600 1em Barlow Condensed', '700 1em Barlow Condensed'];

export const painted = ref(false);

async function fillIn(): Promise<void> {
  await Promise.allSettled(LETTERING.map((font) => document.fonts.load(font)));
  painted.value = true;
}

export function watchFirstPaint(): void {
  setTimeout(() => void fillIn(), LONGEST_WAIT_MS);
  new PerformanceObserver((entries) => {
    if (entries.getEntriesByName('first-contentful-paint').length > 0) void fillIn();
  }).observe({ type: 'paint', buffered: true });
}
