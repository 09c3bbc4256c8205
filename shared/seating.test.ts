import { expect, it } from 'vitest';
import { withPeople } from './seating.ts';

/** A small letter is a person, and a capital a computer. */
const seatOf = (name) => (/[a-z]/.test(name) ? { playerId: name } : { computer: 'weak', name });

it.each([
  ['aB', 'ac', [1, 3], 'a B c'],
  ['aBc', 'dc', [1, 3], 'd B c'],
  ['aBc', 'c', [1, 3], 'B c'],
  ['aBC', 'ad', [1, 3], 'a B d'],
  ['aB', 'acd', [2, 2], 'a c'],
  ['cd', 'dac', [2, 2], 'c d'],
  ['ac', 'c', [2, 2], 'The Countess c'],
  ['', 'a', [2, 2], 'a The Countess'],
])('seats "%s" for the people "%s"', (before, people, [lowest, highest], after) => {
  const games = { any: { seats: { lowest, highest }, roles: [null], computers: ['weak'] } };
  const { seats } = withPeople({ game: 'any', seats: [...before].map(seatOf) }, [...people], {
    players: [{ name: 'the baron' }],
    rulebook: { games },
  });
  expect(seats.map(({ playerId, name }) => playerId ?? name).join(' ')).toBe(after);
});
