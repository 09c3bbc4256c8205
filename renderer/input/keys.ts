/** A key presses the control that names it in `aria-keyshortcuts`, so the two cannot disagree. */
import { sinceLanding } from './landing.ts';

/** Presses of one key that come closer together than this are one burst. */
const BURST_MS = 400;
/** Nobody reads a card and answers it sooner than this. */
const GLANCE_MS = 150;

interface Press {
  key: string;
  time: number;
  control: HTMLElement | null;
}

/** On a keyboard without Latin letters, a letter's key is the one in its place. */
function nameOf({ key, code }: KeyboardEvent): string {
  return /^(?!\p{Script=Latin})\p{L}$/u.test(key) ? code.replace('Key', '') : key;
}

function controlFor(event: KeyboardEvent): HTMLElement | null {
  const { key, target } = event;
  const focused = target as HTMLElement;
  if ((key === 'Enter' || key === ' ') && focused.matches('button')) return focused;
  if (focused.matches('select, summary')) return null;
  if (focused.matches('[type=radio], [type=checkbox]')) {
    if (key === ' ' || key.startsWith('Arrow')) return null;
  } else if (focused.matches('input') && key !== 'Enter' && key !== 'Escape') return null;

  const scope = document.querySelector('dialog[open]') ?? document;
  return scope.querySelector(`[aria-keyshortcuts~="${CSS.escape(nameOf(event))}" i]`);
}

export function handleKeys(): void {
  let last: Press | null = null;
  /** When each key was last pressed to no effect. */
  const wasted = new Map<string, number>();

  /** A burst that began before this control was on offer was not meant for it. */
  function isStray({ key, time, control }: Press): boolean {
    if (time - (wasted.get(key) ?? -Infinity) < BURST_MS) return true;
    if (last?.key !== key || time - last.time >= BURST_MS) return false;
    return last.control !== control || sinceLanding(time) < GLANCE_MS;
  }

  addEventListener('keydown', (event) => {
    if (event.ctrlKey || event.metaKey || event.altKey || event.isComposing) return;
    const control = controlFor(event);
    const press = { key: event.key, time: event.timeStamp, control };
    const unmeant = (event.repeat || isStray(press)) && control?.hasAttribute('data-once');
    const refused = !control || unmeant || control.ariaDisabled === 'true';
    last = press;
    if (refused) wasted.set(press.key, press.time);
    // Space would otherwise press a button when it is let go, which may be a question later.
    if (control) event.preventDefault();
    if (refused) return;
    if (control instanceof HTMLInputElement) control.focus();
    else control.click();
  });
}
