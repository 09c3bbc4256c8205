import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { guessing } from '#engine/testing/rounds.ts';
import { ANY_SETUP, blackjackSetup } from '#engine/testing/setups.ts';
import { GAMES } from '#shared/games/registry.ts';
import { newRound, recordOf, replay, withNewSeeds } from './replay.ts';
import { verifyRound } from './review/verify.ts';
import { formatEntry, makeEntry, parseEntry } from './saves/entries.ts';
import { hashOf } from './seeds.ts';
import { findSeed, seedOf } from './testing/profiles.ts';

const reseed = (openRound) => withNewSeeds({ openRound }).openRound;

describe('a new seed for an open round', () => {
  it.each(GAMES)('keeps all that was seen of %s, which still verifies', (game) => {
    const check = (setup, index) => {
      const choose = guessing(index);
      const stages = [];
      let round = newRound(1, setup, seedOf(index));
      for (let progress; (progress = replay(round).progress).question;) {
        stages.push(progress);
        if (stages.length % 3 !== 2) round = reseed(reseed(round));
        expect(replay(round).progress).toEqual(progress);
        round.answers = [...round.answers, choose(progress.question)];
      }
      stages.forEach((stage, given) => {
        expect(replay({ ...round, answers: round.answers.slice(0, given) }).progress).toEqual(
          stage,
        );
      });
      const record = { seedHash: hashOf(round.seed), ...recordOf(replay(round).progress) };
      const line = formatEntry(makeEntry({ type: 'round', ...round, ...record }, 1, new Date()));
      expect(verifyRound(parseEntry(line)).problem).toBeNull();
    };
    fc.assert(fc.property(ANY_SETUP[game], fc.nat(), check), { seed: 24, numRuns: 12 });
  });

  it('draws the hidden card afresh, from every unseen card that the peek allows', () => {
    const setup = blackjackSetup({ decks: 1 });
    const seed = findSeed(setup, ['hit'], ({ question }) => question?.position.up === 10);
    const open = { ...newRound(1, setup, seed), answers: ['hit'] };
    const seen = recordOf(replay(open).progress).cards;
    const hidden = new Set();
    for (let restore = 0; restore < 1500; restore++) {
      const round = { ...reseed(open), answers: ['hit', 'stand'] };
      hidden.add(recordOf(replay(round).progress).cards[seen.length]);
    }
    expect([...hidden].filter((card) => card.startsWith('A') || seen.includes(card))).toEqual([]);
    expect(hidden.size).toBe(48 - seen.filter((card) => !card.startsWith('A')).length);
  });
});
