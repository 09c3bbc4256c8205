import { expect, it } from 'vitest';
import { killRepeatedly } from './kill-player.ts';

it('leaves a sound profile after each of a few kills', async () => {
  expect(await killRepeatedly(12, 'short run')).toMatchObject({
    kills: 12,
    format1: 1,
    format2: 1,
  });
});
