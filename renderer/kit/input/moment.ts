/** A new question needs a moment in sight. Until it has had one, its answers are shown inactive. */
import { ref } from 'vue';

/** Longer than the gap in a double tap, and shorter than anyone takes to read and decide. */
export const MOMENT_MS = 250;

export const tooSoon = ref(false);
let timer: ReturnType<typeof setTimeout> | undefined;

export function beginMoment(): void {
  clearTimeout(timer);
  tooSoon.value = true;
  timer = setTimeout(() => (tooSoon.value = false), MOMENT_MS);
}
