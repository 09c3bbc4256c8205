import { duelSeating, prepareProfile } from '#host/testing/profiles.ts';
import { expect, test } from './support/app.ts';
import { duelEndingOn } from './support/deals.ts';
import { LONG_NAMES } from './support/hardest.ts';
import { expectAllInSight } from './support/layout.ts';
import { bet, betField, button, cardsOf, playTurn, seat, SMALLEST } from './support/table.ts';

/** Eleven attack cards less one dependent card are over 21, bar a chance of about one in a million. */
const RECKLESS = { attack: 10, extras: true };
const CAUTIOUS = { attack: 0 };

for (const [mode, card] of [
  ['Regular', /^Attack card, plus \d+$/],
  ['HD', /^Attack card, plus \d+(\.\d{1,3})?$/],
]) {
  test(`two people play a match to its end in ${mode} mode, and start another`, async ({ app }) => {
    await prepareProfile(app.folder, { players: ['Noah', 'Mei'], seating: duelSeating });
    const page = await app.launch();
    await button(page, 'Seats').click();
    const odds = page.getByRole('status', { name: 'The odds' });
    await expect(odds).toContainText('An even match');
    await page.getByRole('radio', { name: mode }).check();
    await page.getByRole('group', { name: 'Age of seat 2' }).getByLabel('Youth').check();
    await expect(odds).toContainText(`Seat 2’s edge is ${mode === 'HD' ? '15.97' : '14.10'}%`);
    await button(page, 'Sit down').click();

    for (const round of [1, 2, 3, 4]) {
      await betField(page).fill('300');
      await expect(page.getByRole('alert')).toHaveText(
        round === 4 ? ['Noah would end on −$200 by losing.'] : [],
      );
      await bet(page, 300);
      for (const name of round % 2 ? ['Noah', 'Mei'] : ['Mei', 'Noah']) {
        await playTurn(page, name, name === 'Noah' ? RECKLESS : CAUTIOUS);
      }
      await expect(page.getByText(`Score 0 – ${round}`)).toBeVisible();
    }

    const attack = cardsOf(seat(seat(page, 'Noah'), 'attack cards'));
    const names = await attack.evaluateAll((all) => all.map(({ ariaLabel }) => ariaLabel));
    expect(names).toEqual(Array(11).fill(expect.stringMatching(card)));
    expect(names.some((name) => name.includes('.'))).toBe(mode === 'HD');
    await expect(page.getByRole('alert')).toHaveText(
      /Mei wins the match\s*Noah −\$200\s*Mei \$2,200/,
    );

    await button(page, 'Rebuy and rematch').click();
    await expect(page.getByText('Score 0 – 0')).toBeVisible();
    await expect(seat(page, 'Noah')).toContainText('Bankroll $1,000');
    await expect(seat(page, 'Mei')).toContainText(/Youth.*Bankroll \$2,200/);
    await expect(button(page, 'Deal')).toBeFocused();
  });
}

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
});

test('cards lie face down as they are chosen, and a perfect 21 ends a match in gold', async ({
  app,
}) => {
  const [winner, loser] = [LONG_NAMES[2], LONG_NAMES[1]];
  await prepareProfile(app.folder, {
    players: [winner, loser],
    seating: duelSeating,
    nextSeed: duelEndingOn(21, 17),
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
  await playTurn(page, loser);
  await expect(page.locator('.result.perfect')).toContainText('A perfect 21.');
  await expect(gold).toHaveText([winner]);
  await expect(page.locator('.trophy')).toBeVisible();
  await button(page, 'Review this hand').waitFor();
  await expectAllInSight(page);
});
