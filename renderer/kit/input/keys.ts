/** A key presses the control that names it in `aria-keyshortcuts`, so the two cannot disagree. */
import { namesOf } from './key-names.ts';
import { beginMoment, MOMENT_MS, tooSoon } from './moment.ts';

const NUMBER_FIELD = 'input[inputmode=numeric]';

/** Whether a shortcut of this name is free, or is a key that the focused control needs. */
function isFree(name: string, focused: HTMLElement): boolean {
  const is = (selector: string): boolean => focused.matches(selector);
  if (is('select')) return name.length === 1 && !is('dialog *');
  if (is('summary')) return name !== 'Enter';
  if (is('[type=radio], [type=checkbox]')) return !name.startsWith('Arrow');
  if (is(NUMBER_FIELD)) return /^([a-z?]|Enter)$/i.test(name);
  return !is('input') || name === 'Enter' || name === 'Escape';
}

/** Of controls that share a key, the screen's come before the top bar's, and an active one first. */
function controlNamed(name: string): HTMLElement | undefined {
  const scope = [...document.querySelectorAll('dialog[open]')].at(-1) ?? document;
  const rank = (control: HTMLElement): number =>
    control.closest('header') ? 2 : Number(control.ariaDisabled === 'true');
  const named = scope.querySelectorAll<HTMLElement>(`[aria-keyshortcuts~="${CSS.escape(name)}" i]`);
  return [...named].sort((first, second) => rank(first) - rank(second))[0];
}

function controlFor(event: KeyboardEvent): HTMLElement | undefined {
  const focused = event.target as HTMLElement;
  if ((event.key === 'Enter' || event.key === ' ') && focused.matches('button')) return focused;
  const names = namesOf(event).filter((name) => isFree(name, focused));
  return names.map(controlNamed).find(Boolean);
}

function leaveField(field: HTMLElement): void {
  const area = field.closest<HTMLElement>('[tabindex="-1"]');
  field.blur();
  (area?.querySelector<HTMLElement>('[data-default]') ?? area)?.focus();
}

export function handleKeys(): void {
  let last: { key: string; time: number; control?: HTMLElement } | undefined;

  addEventListener('keydown', (event) => {
    const { key, timeStamp: time } = event;
    const isChord = event.ctrlKey || event.metaKey || event.altKey;
    if ((isChord && !event.getModifierState('AltGraph')) || event.isComposing) return;
    const focused = event.target as HTMLElement;
    if (key === 'Escape' && focused.matches(NUMBER_FIELD)) return leaveField(focused);

    const control = controlFor(event);
    // A burst of one key belongs to the control that took its first press.
    const burst = last?.key === key && time - last.time < MOMENT_MS ? last : { control };
    last = { key, time, control: burst.control };
    if (!control) return;
    // Space would otherwise press a button when it is let go, which may be a question later.
    event.preventDefault();
    if (control.ariaDisabled === 'true') {
      // Hammering takes nothing, however long it goes on.
      if (tooSoon.value) beginMoment();
      return;
    }
    if ((event.repeat || burst.control !== control) && control.hasAttribute('data-once')) return;
    if (control instanceof HTMLInputElement) control.focus();
    else control.click();
  });
}
