import { describe, expect, it } from 'vitest';
import { RANKS } from '#shared/cards.ts';
import { pointsOf } from '#engine/cards/card.ts';
import { outcomeOf } from './rules.ts';

it('counts courts as 10 and the ace as 11', () => {
  expect(RANKS.map(pointsOf)).toEqual([2, 3, 4, 5, 6, 7, 8, 9, 10, 10, 10, 10, 11]);
});

/** A row for each of the player's totals; a letter for each of the dealer's, from 20 to 30. */
const OUTCOMES = [
  [4, 19, 'LLLLLWWWWWW'],
  [20, 20, '=LLLLWWWWWW'],
  [21, 21, 'W=LLLWWWWWW'],
  [22, 22, 'WW=LLWWWWWW'],
  [23, 23, 'WWW=LWWWWWW'],
  [24, 24, 'WWWW=WWWWWW'],
  [25, 34, 'LLLLLLLLLLL'],
];

describe.each(['push', 'lose'])('when ties %s', (ties) => {
  it.each(OUTCOMES)('totals from %i to %i meet the dealer with %s', (lowest, highest, row) => {
    const expected = [...row].map((letter) => ({ W: 'win', L: 'lose', '=': ties })[letter]);
    for (let player = lowest; player <= highest; player++) {
      expect(expected.map((_, index) => outcomeOf(player, 20 + index, ties))).toEqual(expected);
    }
  });
});
