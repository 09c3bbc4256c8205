/** Plays a tournament in the window, whatever the cards. */
import type { Page } from 'playwright';
import { expect } from './app.ts';
import { call } from './calls.ts';
import { betField, draw, press, whenReady } from './table.ts';

export const standings = (page: Page) => page.getByRole('region', { name: 'Standings' });
export const finalHeading = (page: Page) => page.getByRole('heading', { name: 'Final standings' });

/** Takes no card that it need not. */
async function standPat(page: Page, { position, legal }) {
  if (position.step === 'opening') await draw(page, 0, 2);
  else await press(page, legal.includes('insure') || position.step ? 'n' : 's');
}

/** Does the one thing that is due, until the tournament satisfies `isDone`. Gives the room then. */
export async function playUntil(page: Page, isDone, { bet = null, answer = standPat } = {}) {
  for (;;) {
    await whenReady(page);
    const room = await call(page, 'room');
    const { tournament, table, revision } = room;
    if (isDone(tournament)) return room;
    if (tournament.phase === 'playing') await answer(page, table.round.question);
    else {
      if (bet && tournament.phase === 'betting')
        await betField(page).fill(String(bet(table.seats[tournament.bettor])));
      await press(page, 'Enter');
    }
    await expect
      .poll(async () => (await call(page, 'room')).revision, { intervals: [20] })
      .not.toBe(revision);
  }
}

export async function playToTheEnd(page: Page, style = {}) {
  const room = await playUntil(page, ({ phase }) => phase === 'over', style);
  await press(page, 'Enter');
  await expect(finalHeading(page)).toBeFocused();
  return room;
}
