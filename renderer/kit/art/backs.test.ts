import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { BACK_INKS } from './backs.ts';

it.each([
  ['ivy', 'green'],
  ['sapphire', 'blue'],
])('the %s back is %s, in its ground and in its picture', (back, colour) => {
  const { ground, shade } = BACK_INKS[back];
  const picture = readFileSync(join(import.meta.dirname, `../../assets/backs/${back}.svg`), 'utf8');
  for (const ink of [ground, shade]) {
    const channels = ink.match(/\w\w/g).map((hex) => parseInt(hex, 16));
    expect(['red', 'green', 'blue'][channels.indexOf(Math.max(...channels))]).toBe(colour);
    expect(picture).toContain(ink);
  }
});
