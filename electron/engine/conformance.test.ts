import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { cardCode } from '#shared/cards.ts';
import { resultsOf } from '#shared/round.ts';
import { playRound } from './round.ts';
import { anyDuelSetup, anyGoldDukeSetup, playAtRandom, randomFrom } from './testing/rounds.ts';

const anySetup = fc.oneof(anyGoldDukeSetup, anyDuelSetup);
const forAll = (setups, check) =>
  fc.assert(fc.property(setups, fc.integer(), check), { seed: 24, numRuns: 300 });

describe('any round', () => {
  it('is the same when it is replayed', () => {
    forAll(anySetup, (setup, seed) => {
      const { answers, last } = playAtRandom(setup, seed);
      expect(playRound(setup, randomFrom(seed), answers).progress).toEqual(last);
    });
  });

  it('only adds events as its answers come', () => {
    forAll(anySetup, (setup, seed) => {
      const { stages, last } = playAtRandom(setup, seed);
      for (const { events } of stages) expect(last.events.slice(0, events.length)).toEqual(events);
    });
  });

  it('refuses an answer too many', () => {
    forAll(anySetup, (setup, seed) => {
      const { answers } = playAtRandom(setup, seed);
      expect(() => playRound(setup, randomFrom(seed), [...answers, 0])).toThrow('left over');
    });
  });
});

describe('a GoldDuke round', () => {
  it('deals no card twice', () => {
    forAll(anyGoldDukeSetup, (setup, seed) => {
      const { events } = playAtRandom(setup, seed).last;
      const cards = events.flatMap((event) => (event.card ? cardCode(event.card) : []));
      expect(cards.length).toBeGreaterThanOrEqual(2 * setup.seats.length + 2);
      expect(new Set(cards).size).toBe(cards.length);
    });
  });

  it('holds neither the hidden card nor its points before the reveal', () => {
    forAll(anyGoldDukeSetup, (setup, seed) => {
      const { stages, last } = playAtRandom(setup, seed);
      const hidden = last.events.find(({ type }) => type === 'reveal').card;
      for (const stage of stages.slice(0, -1)) {
        expect(JSON.stringify(stage)).not.toContain(JSON.stringify(hidden));
        const dealers = stage.events.filter((event) => event.seat === 'dealer');
        expect(dealers.map(({ total }) => total)).toEqual([0, stage.question.position.up]);
      }
    });
  });
});

describe('a duel round', () => {
  it('conserves money, and moves the bet or nothing', () => {
    forAll(anyDuelSetup, (setup, seed) => {
      const [first, second] = resultsOf(playAtRandom(setup, seed).last);
      expect(first.cash + second.cash).toBe(setup.seats[0].cash + setup.seats[1].cash);
      expect(first.cash - setup.seats[0].cash).toBe(first.net);
      expect([0, setup.bet]).toContain(Math.abs(first.net));
    });
  });
});
