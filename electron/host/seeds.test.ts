import { describe, expect, it } from 'vitest';
import { cardCode } from '#shared/cards.ts';
import { Deck } from '#engine/cards/deck.ts';
import { attackRange, DEPENDENT_RANGE, randomCards } from '#engine/games/twenty-one/rules.ts';
import { freshSeed, SeededRandom } from './seeds.ts';
import { seedOf } from './testing/profiles.ts';

/** Every one of `size` values turns up, and chi-squared is within four deviations of its mean. */
function expectUniform(size, draw) {
  const each = size > 100 ? 30 : 2000;
  const counts = new Map();
  for (let count = 0; count < size * each; count++) {
    const value = draw();
    counts.set(value, (counts.get(value) ?? 0) + 1);
  }
  const chiSquared = [...counts.values()].reduce((sum, seen) => sum + (seen - each) ** 2 / each, 0);
  expect(counts.size).toBe(size);
  expect(Math.abs(chiSquared - (size - 1))).toBeLessThan(4 * Math.sqrt(2 * (size - 1)));
  return [...counts.keys()];
}

describe('cards are uniform', () => {
  it.each([
    ['dependent', DEPENDENT_RANGE, 5, 5000],
    ['regular Youth', attackRange('youth', 'regular'), 10, 10000],
    ['regular Adult', attackRange('adult', 'regular'), 15, 15000],
    ['HD Youth', attackRange('youth', 'hd'), 9001, 10000],
    ['HD Adult', attackRange('adult', 'hd'), 14001, 15000],
  ])('over the %s range, both ends included', (_, range, size, highest) => {
    const draw = randomCards(new SeededRandom(seedOf(1), 4096));
    const values = expectUniform(size, () => draw(range, 'attack'));
    expect([Math.min(...values), Math.max(...values)]).toEqual([1000, highest]);
  });

  it.each([1, 6])('at place %i of a new deck', (place) => {
    const random = new SeededRandom(seedOf(2), 4096);
    expectUniform(52, () => {
      const deck = new Deck(random);
      return Array.from({ length: place }, () => cardCode(deck.nextCard())).at(-1);
    });
  });

  it('even for a bound that a plain remainder would bias', () => {
    const random = new SeededRandom(seedOf(3));
    expectUniform(3, () => Math.floor(random.below(3 * 2 ** 30) / 2 ** 30));
  });
});

it('gives the same numbers whatever the batch', () => {
  const numbers = (random) => Array.from({ length: 100 }, () => random.below(52));
  expect(numbers(new SeededRandom(seedOf(4), 3))).toEqual(numbers(new SeededRandom(seedOf(4), 64)));
});

it('makes a new 256-bit seed each time', () => {
  expect(freshSeed()).toMatch(/^[0-9a-f]{64}$/);
  expect(freshSeed()).not.toBe(freshSeed());
});
