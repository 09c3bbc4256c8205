import { expect, test } from 'vitest';
import { duelSetup } from '#engine/testing/setups.ts';
import { resultsOf } from '#shared/round.ts';
import { duelFrame } from './frame.ts';
import { playThrough } from '#engine/testing/rounds.ts';

const games = Array.from(
  { length: 60 },
  (_, index) => playThrough(duelSetup('hd', undefined, index % 2), index).stages,
);
const rounds = games.map((stages) => stages.at(-1));
const worth = ({ kind, value, moving }) => (moving ? 0 : kind === 'attack' ? value : -value);

test('at each question the frame marks the seat and the step that are asked', () => {
  for (const stages of games) {
    for (const { events, question } of stages.slice(0, -1)) {
      const { turn, step, sides } = duelFrame(stages.at(-1), events.length);
      expect([turn, step]).toEqual([question.seat, question.position.step]);
      expect(sides[turn].sums?.total ?? 0).toBe(question.position.total);
    }
  }
});

test('a step stays marked while its cards are dealt', () => {
  for (const round of rounds) {
    for (const [shown, { type }] of round.events.entries()) {
      if (type !== 'card') continue;
      const { step } = round.events.slice(0, shown).findLast((event) => event.type === 'answer');
      expect([duelFrame(round, shown).step, duelFrame(round, shown, 1).step]).toEqual([step, step]);
    }
  }
});

test('the sums count only cards that have landed, and money waits for the chips', () => {
  for (const round of rounds) {
    for (const shown of round.events.keys()) {
      const { sides, cash } = duelFrame(round, shown, 1);
      for (const { cards, sums } of sides) {
        expect(sums?.total ?? 0).toBe(cards.reduce((total, card) => total + worth(card), 0));
      }
      expect(cash).toEqual([1000, 1000]);
    }
    const { cash } = duelFrame(round, round.events.length);
    expect(cash).toEqual(resultsOf(round).map(({ cash }) => cash));
  }
});
