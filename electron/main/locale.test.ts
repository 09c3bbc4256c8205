import { expect, test } from 'vitest';
import { dateLocale } from './locale.ts';

test.each([
  ['de-DE', {}, 'de-DE'],
  ['zh-Hant-TW', {}, 'zh-Hant-TW'],
  ['en-US@posix', {}, 'en-US'],
  ['en-US@rg=fizzzz', {}, 'en-FI'],
  ['en-US', { LC_TIME: 'de_DE.UTF-8' }, 'de-DE'],
  ['en-US', { LC_ALL: '', LC_TIME: 'ca_ES@valencia' }, 'ca-ES'],
  ['fr-FR', { LC_ALL: 'fr_FR.UTF-8', LC_TIME: 'de_DE.UTF-8' }, 'fr-FR'],
  ['c', {}, ''],
  ['en-US', { LC_TIME: 'C.UTF-8' }, ''],
])('%s with %j writes dates as %j', (reported, variables, tag) => {
  expect(dateLocale(reported, variables)).toBe(tag);
});
