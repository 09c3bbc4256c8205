import { expect, test } from 'vitest';
import { seatLayout } from './seat-layout.ts';
import { CARD_HEIGHT, fan } from './fan.ts';

test('a single seat’s first four cards lie side by side', () => {
  const { cardWidth, room } = seatLayout(1);
  expect(fan(4, cardWidth, room).width).toBeGreaterThan(4 * cardWidth);
});

test.each([1, 2, 3, 4, 5, 6, 7])('with %i seats, any hand fits and shows every index', (seats) => {
  const { cardWidth, room } = seatLayout(seats);
  for (let count = 1; count <= 9; count++) {
    const { places, width } = fan(count, cardWidth, room);
    expect(width).toBeLessThanOrEqual(room + 1e-9);
    for (const [index, card] of places.entries()) {
      for (const later of places.slice(index + 1)) {
        const beside = later.x - card.x >= 0.24 * cardWidth;
        const below = card.y - later.y >= 0.3 * cardWidth * CARD_HEIGHT;
        expect(beside || below, `card ${index} of ${count}`).toBe(true);
      }
    }
  }
});
