import { tooSoon } from './moment.ts';

/** The system counts clicks up to half a second apart as one series, which a quick player beats. */
const DELIBERATE_MS = 300;

/**
 * The hasty later clicks of a double click count only on the control that took the first, and never
 * on one marked `data-once`. So a chip can be clicked quickly, but nobody hits twice by accident, or
 * presses a control that has just appeared under the pointer. One marked `data-own-series` takes no
 * click, however slow, of a series that began elsewhere: chips come to lie where Stand was.
 */
export function guardClicks(): void {
  let first: Element | null = null;
  let pressedAt = -Infinity;
  let opener: Element | null = null;
  let hasty = false;

  function guard(event: MouseEvent): void {
    const control = (event.target as Element).closest('button, input, select, label, dialog');
    if (event.type === 'mousedown') {
      hasty = event.detail > 1 && (tooSoon.value || event.timeStamp - pressedAt < DELIBERATE_MS);
      if (event.detail <= 1) opener = control;
      hasty ||= control !== opener && Boolean(control?.hasAttribute('data-own-series'));
      pressedAt = event.timeStamp;
      if (!hasty) first = control;
    }
    // A click that a key made has no count.
    if (!hasty || event.detail === 0) return;
    if (control && (control !== first || control.hasAttribute('data-once'))) {
      event.preventDefault();
      event.stopPropagation();
    }
  }

  addEventListener('mousedown', guard, { capture: true });
  addEventListener('click', guard, { capture: true });
}
