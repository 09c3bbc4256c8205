/** The engine is always handed its randomness. Here a program's own is checked, or one is supplied. */
import { Deck as EngineDeck } from '#engine/cards/deck.ts';
import { refuse } from '#engine/checks.ts';
import type { Random } from '#engine/random.ts';
import { randomCards as engineCards, type DrawCard } from '#engine/games/twenty-one/rules.ts';
import { createRandom } from '#host/seeds.ts';

export function checked(given: Random | undefined): Random {
  const random = given ?? createRandom();
  if (typeof random.below !== 'function') {
    refuse('A Random has below(bound), as createRandom(seed) gives', random);
  }
  return {
    below(bound) {
      const value = random.below(bound);
      if (Number.isInteger(value) && value >= 0 && value < bound) return value;
      return refuse(`below(${bound}) gives a whole number from 0 to ${bound - 1}`, value);
    },
  };
}

export class Deck extends EngineDeck {
  constructor(random?: Random) {
    super(checked(random));
  }
}

export function randomCards(random?: Random): DrawCard {
  return engineCards(checked(random));
}
