/**
 * Whatever the first button can do without, such as pictures and solving, waits for `painted`.
 * Until then, `styles/first-frame.css` applies. Nothing may move when the rest arrives.
 */
import { ref } from 'vue';

/** A window that opens out of sight paints nothing. */
const LONGEST_WAIT_MS = 3000;

export const painted = ref(false);

export function watchFirstPaint(): void {
  const fillIn = (): void => void (painted.value = true);
  setTimeout(fillIn, LONGEST_WAIT_MS);
  new PerformanceObserver((entries) => {
    // Filling in is a long task, so whatever is already waiting goes ahead of it.
    if (entries.getEntriesByName('first-contentful-paint').length > 0) setTimeout(fillIn);
  }).observe({ type: 'paint', buffered: true });
}
