import { expect, test } from 'vitest';
import { duelSetup } from '#host/testing/profiles.ts';
import { resultsOf } from '#shared/round.ts';
import { duelFrame } from './duel-frame.ts';
import { INDEXES, stagesOf } from './testing/rounds.ts';

const games = INDEXES.map((index) => stagesOf({ ...duelSetup('hd'), leader: index % 2 }, index));
const rounds = games.map((stages) => stages.at(-1));
const sum = (cards) => cards.reduce((total, { value, moving }) => total + (moving ? 0 : value), 0);

test('at each question the frame marks the seat and the step that are asked', () => {
  for (const stages of games) {
    for (const { events, question } of stages.slice(0, -1)) {
      const { turn, step, sides } = duelFrame(stages.at(-1), events.length);
      expect([turn, step]).toEqual([question.seat, question.position.step]);
      expect(sides[turn].sums.total).toBe(question.position.total);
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
      for (const { rows, sums, cash } of duelFrame(round, shown, 1).sides) {
        expect(sums?.total ?? 0).toBe(sum(rows.attack) - sum(rows.dependent));
        expect(cash).toBe(1000);
      }
    }
    const { sides } = duelFrame(round, round.events.length);
    expect(sides.map(({ cash }) => cash)).toEqual(resultsOf(round).map(({ cash }) => cash));
  }
});
