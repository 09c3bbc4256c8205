import { setImmediate } from 'node:timers/promises';
import { expect, test } from 'vitest';
import { BLACKJACK_RULES } from '#shared/games/blackjack/rules.ts';
import { WindowTallies } from './counter-tally.ts';

const tableFor = (system, rules = {}) => ({
  game: 'blackjack',
  rules: { ...BLACKJACK_RULES.defaults, ...rules },
  counting: { system, indices: null },
});
const [HI_LO, KO] = [tableFor('hi-lo'), tableFor('ko')];
const tallyOf = (rounds) => ({
  rounds,
  rows: [{ key: 0, rounds, gain: -rounds, squares: rounds }],
});

function open() {
  const runs = [];
  const run = (_, asked) => new Promise((end, fail) => runs.push({ ...asked, end, fail }));
  return { runs, tallies: new WindowTallies(run) };
}

test('one tally grows at a time, and goes on from the rounds that it had', async () => {
  const { runs, tallies } = open();
  tallies.grow(HI_LO);
  runs[0].onProgress(tallyOf(5e7));
  expect(tallies.grow(HI_LO)).toEqual({ ...tallyOf(5e7), progress: 0.25 });
  tallies.grow(KO);
  tallies.stop();
  tallies.grow(HI_LO);
  expect(runs.map(({ signal }) => signal.aborted)).toEqual([true, true, false]);
  expect(runs[2].seed).not.toBe(runs[0].seed);

  runs[0].end(tallyOf(6e7));
  runs[2].end(tallyOf(runs[2].rounds));
  await setImmediate();
  tallies.stop();
  expect(tallies.grow(HI_LO)).toEqual({ ...tallyOf(2e8), progress: 1 });
  expect(runs).toHaveLength(3);
});

test('a failure is told once, and then the tally is tried again', async () => {
  const { runs, tallies } = open();
  expect(() => tallies.grow(tableFor('ko', { decks: 9 }))).toThrow('9');
  tallies.grow(KO);
  runs[0].fail(new Error('The thread stopped.'));
  await setImmediate();
  expect(() => tallies.grow(KO)).toThrow('The thread stopped.');
  tallies.grow(KO);
  expect(runs).toHaveLength(2);
});
