import { expect, it, onTestFinished, vi } from 'vitest';
import { createService } from './service.ts';
import { playedFolder } from './testing/folders.ts';
import { asyncCoach } from './testing/coach.ts';
import { duelSeating, playRoundAt, send } from './testing/profiles.ts';

it('warms the coach once for each seating, and each way of coaching its people', async () => {
  const { folder, ids, room } = await playedFolder(0);
  const prepare = vi.fn(async () => {});
  const coach = { api: { ...asyncCoach, prepare }, close: async () => {} };
  const { calls, close } = createService({ folder, onSignal() {}, coach });
  onTestFinished(close);
  const casino = { room: calls.room, send: (name, input) => calls[name](input) };
  for (let round = 0; round < 2; round++) await playRoundAt(casino);
  await send(casino, 'openTable', { seating: duelSeating(ids) });
  await playRoundAt(casino);
  expect(prepare.mock.calls.map(([seating]) => seating)).toEqual([
    room.table.seating,
    duelSeating(ids),
  ]);

  const measure = { standard: 'count', counting: { system: 'ko', indices: 18 } };
  await calls.changeCoaching({ playerId: ids[0], ...measure });
  expect(prepare.mock.calls.slice(2)).toEqual([
    [duelSeating(ids), expect.arrayContaining([measure])],
  ]);
});
