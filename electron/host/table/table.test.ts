import { expect, it, vi } from 'vitest';
import { goldDuke } from '#engine/games/goldduke/game.ts';
import { casinoIn, playedFolder } from '../testing/folders.ts';
import { send } from '../testing/profiles.ts';
import { planOf } from '../tournament/testing/play.ts';

it.each([
  ['dollars', (casino) => send(casino, 'deal', { bets: [10, 10] })],
  [
    'chips',
    async (casino, ids) => {
      await send(casino, 'startTournament', { plan: planOf('goldduke', ids, 5) });
      await send(casino, 'deal', { bets: [10] });
      return send(casino, 'deal', { bets: [10] });
    },
  ],
])('a click for %s replays its round once, the one that settles it too', async (stakes, deal) => {
  const { folder, ids } = await playedFolder(1);
  const casino = casinoIn(folder);
  expect((await deal(casino, ids)).table.stakes).toBe(stakes);
  const play = vi.spyOn(goldDuke, 'play');
  await send(casino, 'answer', { seat: 0, answer: 0 });
  expect(play).toHaveBeenCalledTimes(1);
  const { table } = await send(casino, 'answer', { seat: 1, answer: 0 });
  expect(table.round.question).toBeNull();
  expect(play).toHaveBeenCalledTimes(2);
});
