/**
 * The later clicks of a double click count only on the control that took the first, and never on one
 * marked `data-once`. So a chip can be clicked quickly, but nobody hits twice, or presses a control
 * that has just appeared under the pointer.
 */
export function guardClicks(): void {
  let first: Element | null = null;

  function guard(event: MouseEvent): void {
    const control = (event.target as Element).closest('button, input, select, label, dialog');
    if (event.detail <= 1) {
      if (event.type === 'mousedown') first = control;
    } else if (control && (control !== first || control.hasAttribute('data-once'))) {
      event.preventDefault();
      event.stopPropagation();
    }
  }

  addEventListener('mousedown', guard, { capture: true });
  addEventListener('click', guard, { capture: true });
}
