/** Plays a tournament in the window, whatever the cards. */
import type { Page } from 'playwright';
import type { TournamentView } from '#shared/tournament.ts';
import { expect } from './app.ts';
import { call } from './calls.ts';
import { button, draw, press, whenReady } from './table.ts';

export const standings = (page: Page) => page.getByRole('region', { name: 'Standings' });
export const finalHeading = (page: Page) => page.getByRole('heading', { name: 'Final standings' });

/** Takes no card that it need not. */
async function standPat(page: Page) {
  const declining = page.getByRole('button', { name: /^No (insurance|even money)$/ });
  if (await button(page, 'Draw').count()) await draw(page, 0, 2);
  else await press(page, (await declining.count()) ? 'n' : 's');
}

/** Does the one thing that is due, until the tournament satisfies `isDone`. Gives the room then. */
export async function playUntil(page: Page, isDone: (view: TournamentView) => boolean) {
  for (;;) {
    await whenReady(page);
    const room = await call(page, 'room');
    if (isDone(room.tournament!)) return room;
    if (room.tournament!.phase === 'playing') await standPat(page);
    else await press(page, 'Enter');
    await expect
      .poll(async () => (await call(page, 'room')).revision, { intervals: [20] })
      .not.toBe(room.revision);
  }
}

export async function playToTheEnd(page: Page) {
  const room = await playUntil(page, ({ phase }) => phase === 'over');
  await press(page, 'Enter');
  await expect(finalHeading(page)).toBeFocused();
  return room;
}
