import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { cardCode } from '#shared/cards.ts';
import { playThrough } from '#engine/testing/rounds.ts';
import { ANY_SETUP } from '#engine/testing/setups.ts';

const forAll = (setups, check) =>
  fc.assert(fc.property(setups, fc.integer(), check), { seed: 24, numRuns: 300 });

describe('a GoldDuke round', () => {
  it('deals no card twice', () => {
    forAll(ANY_SETUP.goldduke, (setup, seed) => {
      const { events } = playThrough(setup, seed).last;
      const cards = events.flatMap((event) => (event.card ? cardCode(event.card) : []));
      expect(cards.length).toBeGreaterThanOrEqual(2 * setup.seats.length + 2);
      expect(new Set(cards).size).toBe(cards.length);
    });
  });

  it('holds neither the hidden card nor its points before the reveal', () => {
    forAll(ANY_SETUP.goldduke, (setup, seed) => {
      const { stages, last } = playThrough(setup, seed);
      const hidden = last.events.find(({ type }) => type === 'reveal').card;
      for (const stage of stages.slice(0, -1)) {
        expect(JSON.stringify(stage)).not.toContain(JSON.stringify(hidden));
        const dealers = stage.events.filter((event) => event.seat === 'dealer');
        expect(dealers.map(({ total }) => total)).toEqual([0, stage.question.position.up]);
      }
    });
  });
});
