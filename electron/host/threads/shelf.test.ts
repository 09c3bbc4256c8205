/** With the built coach, since a thread cannot load the source. */
import { MessagePort } from 'node:worker_threads';
import { expect, onTestFinished, test, vi } from 'vitest';
import { DEFAULT_RULES } from '#engine/games/blackjack/rules.ts';
import { Shelf } from './shelf.ts';
import { Thread } from './thread.ts';

test('two threads solve a game once between them, unless the one that began it dies', async () => {
  const shelf = new Shelf();
  const [first, second] = [1, 2].map(() => new Thread('../../../out/main/coach', shelf));
  const posted = vi.spyOn(MessagePort.prototype, 'postMessage');
  onTestFinished(async () => {
    posted.mockRestore();
    await Promise.all([first.close(), second.close()]);
  });
  // The shelf sends nothing to a thread that must do the work itself.
  const solves = () => posted.mock.calls.filter(([sent]) => sent === undefined).length;
  const ask = ({ api }, part, changes) =>
    api.strategy({ game: 'blackjack', topic: { part, rules: { ...DEFAULT_RULES, ...changes } } });

  const charts = await Promise.all([first, second].map((it) => ask(it, 'chart', { hands: 2 })));
  expect(charts[0]).toEqual(charts[1]);
  expect(charts[0].returns.perfect).toBeCloseTo(-0.004568846, 9);
  expect(solves()).toBe(1);

  // The first thread is stopped just as it is told to begin.
  const doomed = ask(first, 'shoe');
  posted.mockImplementationOnce(() => void first.close());
  await doomed.catch(() => null);
  expect(solves()).toBe(2);
  expect((await ask(second, 'shoe')).value).toBeCloseTo(-0.004028643, 9);
});
