/**
 * The real page over the real service, in one process. Time stands still between actions, and each
 * action ends when the page is ready for the next. There is no layout, so look at no size or focus.
 */
import { mount } from '@vue/test-utils';
import { createPinia, disposePinia } from 'pinia';
import { setImmediate as nextTurn } from 'node:timers/promises';
import { expect, onTestFinished, vi } from 'vitest';
import { openService } from '#host/review/testing/service.ts';
import { temporaryFolder } from '#host/testing/folders.ts';
import { prepareProfile } from '#host/testing/profiles.ts';
import { CALLS } from '#shared/bridge.ts';
import { makeReply } from '#shared/refusal.ts';

let service;
let closePage;
const underWay = new Set();

/** As the preload and the host's thread do it: checked on the way in, and copied on the way out. */
function call(name, input) {
  const reply = makeReply(() => service.calls[name](CALLS[name].input.parse(input)))
    .then(structuredClone)
    .finally(() => underWay.delete(reply));
  underWay.add(reply);
  return reply;
}

window.goldduke = {
  ...Object.fromEntries(Object.keys(CALLS).map((name) => [name, (input) => call(name, input)])),
  onSignal() {},
};

// The page takes its bridge as it loads.
const { default: App } = await import('../App.vue');
const { installGames } = await import('../games/game.ts');
const { UIS } = await import('../games/registry.ts');
installGames(UIS);

/** Lets time pass, and then waits until no call is under way and the table takes an answer. */
export async function wait(milliseconds = 0) {
  vi.advanceTimersByTime(milliseconds);
  do {
    await Promise.all(underWay);
    await vi.dynamicImportSettled();
    await nextTurn();
  } while (underWay.size > 0);
  if (document.querySelector('[data-waiting]')) await wait(250);
}

/** A save folder, with the options of `prepareProfile`. It is muted, as there is no audio here. */
export async function prepare({ settings, ...options } = {}) {
  const folder = await temporaryFolder();
  const ids = await prepareProfile(folder, { ...options, settings: { muted: true, ...settings } });
  return { folder, ids };
}

/** Starts the page and its host, after ending any that are running. */
export async function launch(folder) {
  await closePage?.();
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] });
  service = openService(folder);
  const pinia = createPinia();
  const page = mount(App, { attachTo: document.body, global: { plugins: [pinia] } });
  closePage = async () => {
    closePage = undefined;
    page.unmount();
    disposePinia(pinia);
    vi.runOnlyPendingTimers();
    vi.useRealTimers();
    await Promise.all(underWay);
    await service.close();
  };
  onTestFinished(() => closePage?.());
  await wait();
}

/** Prepares a folder, launches on it, and gives it. */
export async function open(options) {
  const { folder } = await prepare(options);
  await launch(folder);
  return folder;
}

/** The elements that have a role without naming it. */
const TAGS = {
  button: 'button',
  checkbox: '[type=checkbox]',
  combobox: 'select',
  definition: 'dd',
  dialog: 'dialog',
  group: 'fieldset',
  listitem: 'li',
  radio: '[type=radio]',
  region: 'section',
  status: 'output',
  textbox: 'input:not([type])',
};

const tidy = (text) => text.replace(/\s+/g, ' ').trim();

export const textOf = (element = document.body) => tidy(element.textContent);

function spoken(node) {
  if (node.nodeType === Node.TEXT_NODE) return node.data;
  const isSilent = node.nodeType !== Node.ELEMENT_NODE || node.matches('[aria-hidden=true]');
  return isSilent ? '' : [...node.childNodes].map(spoken).join('');
}

export function nameOf(element) {
  const label =
    document.getElementById(element.getAttribute('aria-labelledby')) ??
    element.labels?.[0] ??
    (element.matches('fieldset') ? element.querySelector('legend') : element);
  return element.getAttribute('aria-label') ?? tidy(label ? spoken(label) : '');
}

/** Behind a dialog, nothing can be reached. */
const inReach = () => [...document.querySelectorAll('dialog[open]')].at(-1) ?? document.body;

/** `name` is the whole name, or a pattern. */
export function all(role, name?, scope = role.endsWith('dialog') ? document.body : inReach()) {
  const selector = `[role=${role}]${role in TAGS ? `, ${TAGS[role]}:not([role])` : ''}`;
  const isNamed = (found) => (name instanceof RegExp ? name.test(found) : found === name);
  return [...scope.querySelectorAll(selector)].filter(
    (element) => !element.closest('[aria-hidden=true]') && (!name || isNamed(nameOf(element))),
  );
}

export function the(role, name?, scope?) {
  const found = all(role, name, scope);
  if (found.length === 1) return found[0];
  const others = all(role, undefined, scope).map(nameOf).join(' | ');
  throw new Error(`Found ${found.length} of ${role} “${name ?? ''}”, among: ${others}`);
}

export const texts = (role, name?, scope?) => all(role, name, scope).map((each) => textOf(each));
export const seat = (name) => textOf(the('group', name));
export const betField = () => the('textbox', /^Bet/);

export const isDisabled = (control) =>
  control.closest(':disabled, fieldset[disabled], [aria-disabled=true]') !== null;

async function use(control, act) {
  if (isDisabled(control)) throw new Error(`“${nameOf(control)}” is disabled.`);
  act();
  await wait();
}

export function click(name, role = 'button', scope?) {
  const control = the(role, name, scope);
  return use(control, () => control.click());
}

export const choose = (name, scope?) => click(name, 'radio', scope);

export function fill(name, text) {
  const field = the('textbox', name);
  return use(field, () => {
    field.value = String(text);
    field.dispatchEvent(new Event('input', { bubbles: true }));
  });
}

export function select(name, text) {
  const list = the('combobox', name);
  const option = [...list.options].find((each) => textOf(each) === text);
  return use(list, () => {
    list.value = option.value;
    list.dispatchEvent(new Event('change', { bubbles: true }));
  });
}

export async function bet(amount) {
  await fill(/^Bet/, amount);
  await click('Deal');
}

export async function draw(dependent, attack) {
  await fill('Dependent cards', dependent);
  await fill('Attack cards', attack);
  await click('Draw');
}

/** What the table said last, which in a round is its question. */
export const lastSaid = () => textOf([...the('log').querySelectorAll('p')].at(-1));

/** A whole turn of the duel. `extras` takes both of the optional cards, or neither. */
export async function playTurn(name, { attack = 2, extras = false } = {}) {
  expect(lastSaid()).toBe(`${name}, how many dependent and attack cards?`);
  await draw(0, attack);
  for (const kind of ['dependent', 'attack']) {
    expect(lastSaid()).toContain(`One more ${kind} card?`);
    await click(extras ? 'Take it' : 'No card');
  }
}
