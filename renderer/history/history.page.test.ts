import { expect, it, vi } from 'vitest';
import { startingOn } from '#host/testing/deals.ts';
import { duelSeating, goldDukeSeating } from '#host/testing/profiles.ts';
import { all, bet, click, open, playTurn, textOf, texts } from '#renderer/testing/page.ts';
import { the, wait } from '#renderer/testing/page.ts';

// It needs the host that the test page sets up as it loads.
const { bridge } = await import('#renderer/bridge.ts');

/** What the page says while one call has not been answered. */
async function whileHeld(name, act) {
  let resolve;
  const promise = new Promise((done) => (resolve = done));
  const call = bridge[name];
  const held = vi.spyOn(bridge, name);
  held.mockImplementation((input) => promise.then(() => call(input)));
  await act();
  const said = texts('status');
  held.mockRestore();
  resolve();
  await promise;
  await wait();
  return said;
}

it('leads from a replayed mistake to its drill, and is never blank on the way', async () => {
  const players = ['Noah', 'Mei'];
  const coaching = { coach: 'quiet' };
  await open({ players, coaching, seating: goldDukeSeating, nextSeed: startingOn(4, 2) });
  await click('Bet');
  await click('Deal');
  await click('Stand');
  await click('Stand');
  expect(await whileHeld('reviewRound', () => click('Review this hand'))).toContain(
    'Replaying the round…',
  );
  await click('To the end');
  expect(all('button', 'Drill this')).toHaveLength(0);
  await click(/^Stand on/);
  const [, total] = /Stand on (\d+)/.exec(textOf());
  expect(await whileHeld('startExercise', () => click('Drill this'))).toContain(
    'Laying out the cards…',
  );
  expect(textOf()).toContain('This hand and others like it');
  expect(textOf()).toMatch(new RegExp(`has ${total}\\b`));
  await click('Hit');
  expect(textOf(the('status', 'The coach'))).toMatch(/^Right/);
});

it('says so of a duellist who took no cards', async () => {
  await open({ players: ['Noah', 'Mei'], seating: duelSeating });
  await bet(10);
  await playTurn('Noah');
  await playTurn('Mei', { attack: 0 });
  await click('History');
  expect(textOf(the('button', /^Round 1/))).toMatch(/\d\s*v\s*no cards/);
});
