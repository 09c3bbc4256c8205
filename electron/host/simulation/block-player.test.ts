import { expect, onTestFinished, test, vi } from 'vitest';
import { GAMES } from '#shared/games/registry.ts';
import { engineOf } from '#engine/games/registry.ts';
import { BlockPlayer } from './block-player.ts';
import { addSums, statisticsOf } from './statistics.ts';

test('results at any odds give the mean and the error of their nets', async () => {
  const results = [
    { outcome: 'win', net: 15 },
    { outcome: 'lose', net: -20 },
    { outcome: 'push', net: 0 },
    { outcome: 'lose', net: -5 },
  ];
  const [game] = GAMES;
  let dealt = 0;
  const spy = vi
    .spyOn(engineOf(game), 'simulate')
    .mockReturnValue({ begin: () => () => results[dealt++] });
  onTestFinished(() => spy.mockRestore());
  const player = new BlockPlayer();
  await player.prepare({ game, rules: {}, players: [] });
  const sums = addSums(await player.play('seed', 0, 1), await player.play('seed', 1, 3));
  // In smallest bets the nets lie 1.75, 1.75, 0.25 and 0.25 from their mean.
  expect(statisticsOf(sums)).toEqual({
    mean: -0.25,
    stderr: expect.closeTo(Math.sqrt(6.25 / 3 / 4), 14),
    shares: { win: 0.25, push: 0.25, lose: 0.5 },
  });
});

test('one odd round in the longest run still shows in the error', () => {
  const rounds = 1e12;
  // Every round wins $640 but one, which wins $630.
  const net = 640n * BigInt(rounds - 1) + 630n;
  const squares = 640n ** 2n * BigInt(rounds - 1) + 630n ** 2n;
  const { stderr } = statisticsOf({ rounds, win: rounds, push: 0, net, squares });
  expect(stderr * rounds).toBeCloseTo(1, 12);
});
