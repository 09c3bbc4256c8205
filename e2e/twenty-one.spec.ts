import { duelEndingOn } from '#host/testing/deals.ts';
import { duelSeating, prepareProfile } from '#host/testing/profiles.ts';
import { expect, test } from './support/app.ts';
import { LONG_NAMES } from './support/hardest.ts';
import { expectAllInSight, expectNoOverlaps } from './support/layout.ts';
import { bet, button, cardsOf, clickWhenReady, playTurn, seat, SMALLEST } from './support/table.ts';

/** Eleven attack cards less one dependent card are over 21, bar a chance of about one in a million. */
const RECKLESS = { attack: 10, extras: true };

test('one person finishes a match against the computer', async ({ app }) => {
  await prepareProfile(app.folder, { bankrolls: [350] });
  const page = await app.launch();
  await button(page, 'Twenty-One').click();
  await expect(seat(page, 'The Baron')).toContainText('Computer');

  // A round in which the computer goes over too is drawn, so the number of rounds varies.
  const rematch = button(page, 'Rebuy and rematch');
  do {
    await bet(page, 300);
    await playTurn(page, 'Noah', RECKLESS);
    await button(page, 'Deal').or(rematch).waitFor();
  } while (!(await rematch.isVisible()));
  await expect(page.getByRole('alert')).toHaveText(/wins the match\s*Noah −\$250.*\$1,600/);
  await expect(page.locator('.trophy'), 'a loss shows no trophy').toHaveCount(0);

  await rematch.click();
  await expect(page.getByText('Score 0 – 0')).toBeVisible();
  await expect(button(page, 'Deal')).toBeFocused();
});

test('cards lie face down as they are chosen, and a perfect 21 ends a match in gold', async ({
  app,
}) => {
  const [winner, loser] = [LONG_NAMES[2], LONG_NAMES[1]];
  await prepareProfile(app.folder, {
    players: [winner, loser],
    seating: duelSeating,
    nextSeed: duelEndingOn(21, 17),
    coaching: { coach: 'quiet' },
    bankrolls: [500, 20],
  });
  const page = await app.launch({ size: SMALLEST });
  const gold = page.locator('.plate.lit .player-name');
  await bet(page, 25);
  await page.getByRole('textbox', { name: 'Attack cards' }).fill('3');
  await page.getByRole('textbox', { name: 'Dependent cards' }).fill('1');
  await expect(seat(page, winner).locator('.card')).toHaveCount(4);
  await expect(cardsOf(page)).toHaveCount(0);
  await expect(page.getByRole('img', { name: 'Target 21, May land on −2 to 44' })).toBeVisible();

  await playTurn(page, winner);
  await expect(gold).toHaveText([loser]);
  await clickWhenReady(page, 'Hint');
  await button(page, 'Figures').waitFor();
  await expect(page.getByRole('img', { name: /^Target 21/ })).toBeVisible();
  await expectNoOverlaps(page);
  await playTurn(page, loser);
  await expect(page.locator('.result.perfect')).toContainText('A perfect 21.');
  await expect(gold).toHaveText([winner]);
  await expect(page.locator('.trophy')).toBeVisible();
  await button(page, 'Review this hand').waitFor();
  await expectAllInSight(page);
});

test('a duellist’s remark covers neither their age nor their part', async ({ app }) => {
  const youth = { computer: 'casual', name: LONG_NAMES[2], role: 'youth' };
  await prepareProfile(app.folder, {
    seating: (ids) => ({ ...duelSeating(ids), seats: [duelSeating(ids).seats[0], youth] }),
    nextSeed: duelEndingOn(21, 17),
  });
  const page = await app.launch({ size: { width: 1024, height: 640 } });
  await bet(page, 25);
  await playTurn(page, 'Noah');
  const remark = seat(page, youth.name).locator('.bubble');
  await expect(remark).toBeVisible();
  await expectAllInSight(page);
  await remark.evaluate((bubble) => (bubble.style.cssText = 'left: 16em; bottom: 1em'));
  await expect(expectNoOverlaps(page), 'the check can fail').rejects.toThrow('Youth');
});
