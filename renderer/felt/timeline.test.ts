import { expect, test } from 'vitest';
import { duelSetup, goldDukeSetup } from '#host/testing/profiles.ts';
import { INDEXES, stagesOf } from './testing/rounds.ts';
import { timeline } from './timeline.ts';

const games = INDEXES.map((index) => stagesOf(index % 2 ? duelSetup() : goldDukeSetup(3), index));

test('each stage lands all of its new events, and only cards share the air', () => {
  for (const stages of games) {
    for (const [index, round] of stages.entries()) {
      const cues = timeline(round, stages[index - 1]?.events.length ?? 0);
      expect(cues.at(-1)).toMatchObject({ shown: round.events.length, moving: 0 });
      for (const { shown, moving } of cues.filter((cue) => cue.moving > 1)) {
        const types = round.events.slice(shown, shown + moving).map(({ type }) => type);
        expect(new Set(types)).toEqual(new Set(['card']));
      }
    }
  }
});

test('the deal sends a card every 120 ms, each taking 250 ms', () => {
  const [dealt] = stagesOf(goldDukeSetup(), 1);
  const times = timeline(dealt, 0).map(({ at }) => at);
  expect(times.slice(0, 8)).toEqual([0, 120, 240, 250, 360, 370, 490, 610]);
});

test('the dealer flips for 300 ms, and waits 500 ms before each draw', () => {
  const round = INDEXES.map((index) => stagesOf(goldDukeSetup(), index).at(-1)).find(({ events }) =>
    events.slice(-3, -1).every(({ type }) => type === 'card'),
  );
  const reveal = round.events.findIndex(({ type }) => type === 'reveal');
  const times = timeline(round, reveal).map(({ at }) => at);
  expect(times.slice(1, 6).map((at, index) => at - times[index])).toEqual([
    300, 500, 250, 500, 250,
  ]);
});
