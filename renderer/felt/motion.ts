/** Flights between two places on the felt, which CSS cannot measure. */

function tempoAt(element: Element): number {
  return Number(getComputedStyle(element).getPropertyValue('--tempo'));
}

/** The transform that puts `element` on the felt's landmark (`data-place`) of that name. */
export function transformTo(element: Element, place: string): string {
  const landmark = element.closest('.felt')?.querySelector(`[data-place="${place}"]`) ?? element;
  const [from, to] = [element.getBoundingClientRect(), landmark.getBoundingClientRect()];
  const x = to.x + to.width / 2 - (from.x + from.width / 2);
  const y = to.y + to.height / 2 - (from.y + from.height / 2);
  return `translate(${x}px, ${y}px)`;
}

/** `milliseconds` is the length at Normal speed. */
export function fly(element: Element, keyframes: Keyframe[], milliseconds: number): void {
  const eased = keyframes.map((frame) => ({ easing: 'cubic-bezier(0.3, 0.5, 0.3, 1)', ...frame }));
  element.animate(eased, milliseconds * tempoAt(element));
}
