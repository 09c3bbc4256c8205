/** Keys and clicks: which control a press means, and whether it was meant at all. */
import { ref } from 'vue';
import { plainNumber } from '#shared/numbers.ts';

/** Longer than the gap in a double tap, and shorter than anyone takes to read and decide. */
export const MOMENT_MS = 250;

/** A new question needs a moment in sight. Until it has had one, its answers are shown inactive. */
export const tooSoon = ref(false);
let timer: ReturnType<typeof setTimeout> | undefined;

export function beginMoment(): void {
  clearTimeout(timer);
  tooSoon.value = true;
  timer = setTimeout(() => (tooSoon.value = false), MOMENT_MS);
}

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

/**
 * The shortcuts that a press may mean, the likeliest first: what the key types, and then what it
 * would type on a US keyboard, where its own layout has no Latin letter or plain digit there.
 */
export function namesOf({ key, code }: Pick<KeyboardEvent, 'key' | 'code'>): string[] {
  if (key === ' ') return [];
  const typed = plainNumber(key).replace('؟', '?');
  const [, digit, letter] = /^(?:Digit(\d)|Key([A-Z]))$/.exec(code) ?? [];
  // Latin layouts move their punctuation onto letters' keys. Greek and Hebrew do so only on Q and W.
  const isPunctuation = /^[!-~]$/.test(key) && letter !== 'Q' && letter !== 'W';
  const isLatin = /^\p{Script=Latin}$/u.test(key) || isPunctuation;
  const placed = digit ?? (isLatin ? undefined : letter);
  return placed && placed !== typed ? [typed, placed] : [typed];
}

const NUMBER_FIELD = 'input[inputmode=numeric]';

/** Whether a shortcut of this name is free, or is a key that the focused control needs. */
function isFree(name: string, focused: HTMLElement): boolean {
  const is = (selector: string): boolean => focused.matches(selector);
  if (is('select')) return name.length === 1 && !is('dialog *');
  if (is('summary')) return name !== 'Enter';
  if (is('[type=radio], [type=checkbox]')) return !name.startsWith('Arrow');
  // No number has a letter in it, whole or not.
  if (is('input[inputmode]')) return /^([a-z?]|Enter|Escape)$/i.test(name);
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

/** A key presses the control that names it in `aria-keyshortcuts`, so the two cannot disagree. */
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
      control.dispatchEvent(new Event('tried'));
      return;
    }
    if ((event.repeat || burst.control !== control) && control.hasAttribute('data-once')) return;
    if (control instanceof HTMLInputElement) control.focus();
    else control.click();
  });
}

/** A dialog must not go ahead while a field holds text that it refused. This goes to such a field. */
export function focusRefusedField(): boolean {
  const fields = document.querySelectorAll<HTMLInputElement>('dialog[open] input');
  const refused = [...fields].find(({ validity }) => validity.customError);
  refused?.closest('details')?.setAttribute('open', '');
  refused?.focus();
  return refused !== undefined;
}
