import { expect, test } from 'vitest';
import { RANKS } from '#shared/cards.ts';
import { pipsOf } from './pips.ts';

test.each(RANKS)('a %s has as many separate pips as its number', (rank) => {
  const places = new Set(pipsOf(rank).map(({ x, y }) => `${x} ${y}`));
  expect(places.size).toBe(Number(rank) || 0);
});

test('the seven is the only layout that changes when turned round', () => {
  const lopsided = RANKS.filter((rank) => {
    const pips = pipsOf(rank);
    return pips.some((pip) => !pips.some(({ x, y }) => x === -pip.x && y === -pip.y));
  });
  expect(lopsided).toEqual(['7']);
});
