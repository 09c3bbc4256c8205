import { expect, it } from 'vitest';
import { freshCode, readCode } from './code.ts';

const ALPHABET = '0123456789ABCDEFGHJKMNPQRSTVWXYZ';

it('reads a code whatever its case, spaces, dashes and look-alike letters', () => {
  for (let level = 1; level <= 30; level++) {
    const code = freshCode(level);
    const careless = code.replace('-', ' – ').replaceAll('1', 'l').replaceAll('0', 'O');
    expect(readCode(` ${careless.toLowerCase()}\n`)).toEqual({ code, level });
  }
});

it('refuses every code with one wrong character, or two neighbours swapped', () => {
  const right = [...freshCode(1).replace('-', '')];
  const slips = right.flatMap((own, at) => [
    ...[...ALPHABET].map((other) => right.with(at, other)),
    ...(at > 0 ? [right.with(at, right[at - 1]).with(at - 1, own)] : []),
  ]);
  for (const slip of slips.map((each) => each.join('')).filter((it) => it !== right.join(''))) {
    expect(() => readCode(slip), slip).toThrow('That code has a slip in it.');
  }
});

it.each(['', '1234', '1234-56789', '1234-567!', '1234-567é'])('refuses "%s"', (typed) => {
  expect(() => readCode(typed)).toThrow('A night’s code has 8 letters and digits.');
});
