import { setTimeout as delay } from 'node:timers/promises';
import { endingIn } from '#host/testing/deals.ts';
import { duelSeating, goldDukeSeating, prepareProfile, seedOf } from '#host/testing/profiles.ts';
import { MOMENT_MS } from '#renderer/kit/input.ts';
import { expect, freshTest as test } from './support/app.ts';
import { call } from './support/calls.ts';
import { doubleTap } from './support/double-tap.ts';
import { choose, coachSays, openLearn } from './support/review.ts';
import { prepareNatural } from './support/shoes.ts';
import { betField, button, commentary, holdTime, press, seat, turnOf } from './support/table.ts';
import { cardsOf, whenReady } from './support/table.ts';

const asked = (page, text) => commentary(page).locator('p').last().filter({ hasText: text });
const betFor = (page, name) => page.getByRole('textbox', { name: `Bet for ${name}` });

test('at a table of two, one press gives one answer, on any keyboard', async ({ app }) => {
  await prepareProfile(app.folder, {
    players: ['Noah', 'Mei'],
    seating: goldDukeSeating,
    bankrolls: [5, 5],
    nextSeed: seedOf(7),
  });
  const page = await app.launch();
  await expect(button(page, 'Rebuy')).toBeFocused();
  const { revision } = await call(page, 'room');
  await holdTime(page);

  await test.step('Enter twice rebuys one person', async () => {
    expect(await doubleTap(page, 'Enter', page.getByText('Mei is down to'))).toBe(revision + 1);
    await doubleTap(page, 'Enter', betFor(page, 'Noah'));
  });

  await test.step('a refused bet is not shown as another, and Esc leaves its field', async () => {
    for (const typed of ['500', '12.5']) {
      await betField(page).fill(typed);
      await page.keyboard.press('Enter');
      await expect(page.getByRole('alert')).toContainText(/largest bet|whole number/);
      await expect(seat(page, 'Noah')).not.toContainText(/Bet \$[1-9]/);
    }
    await page.keyboard.press('Escape');
    await expect(button(page, 'Bet')).toBeFocused();
  });

  await test.step('the chips answer a French keyboard', async () => {
    const devtools = await page.context().newCDPSession(page);
    await page.keyboard.press('x');
    for (const [key, code] of [
      ['&', 'Digit1'],
      ['é', 'Digit2'],
    ]) {
      await devtools.send('Input.dispatchKeyEvent', { type: 'keyDown', key, code });
    }
    await expect(betField(page)).toHaveValue('15');
  });

  await test.step('betting goes round, with D pressed in the field', async () => {
    await page.keyboard.press('b');
    await page.keyboard.type('40');
    expect(await doubleTap(page, 'd', betFor(page, 'Mei'))).toBe(revision + 2);
    await betField(page).fill('۵۰');
    await doubleTap(page, 'd', asked(page, /^Noah/));
  });

  await test.step('S twice stands for one person, and a steady S for the next', async () => {
    expect(await doubleTap(page, 's', asked(page, /^Mei.*\?$/))).toBe(revision + 4);
    await doubleTap(page, 's', button(page, 'Same bets'));
  });

  await test.step('one press repeats both bets', async () => {
    await page.keyboard.press('a');
    await button(page, 'Hit').waitFor();
    const { number, setup } = (await call(page, 'room')).table.round;
    expect([number, ...setup.seats.map(({ bet }) => bet)]).toEqual([2, 40, 50]);
    await page.clock.resume();
  });

  await test.step('in a drill, S answers after a player is chosen', async () => {
    await openLearn(page, 'Drills');
    const list = page.getByRole('combobox', { name: 'Player' });
    await list.selectOption('Mei');
    await page.getByRole('button', { name: /^The whole chart/ }).click();
    await list.focus();
    await expect(button(page, 'Stand')).toBeEnabled();
    await press(page, 's');
    await expect(coachSays(page)).toContainText(/Right|Close|Not this time/);
  });
});

test('D twice deals one round, though the round is over as it is dealt', async ({ app }) => {
  await prepareNatural(app.folder);
  const page = await app.launch();
  await expect(button(page, 'Deal')).toBeFocused();
  const { revision } = await call(page, 'room');
  await holdTime(page);
  await doubleTap(page, 'd', commentary(page).locator('p').last());
  await whenReady(page);
  expect((await call(page, 'room')).revision).toBe(revision + 1);
});

test('the duel says when it is thinking, and takes one answer for each press', async ({ app }) => {
  const seating = (ids) => {
    const duel = duelSeating(ids, 'hd');
    return { ...duel, seats: [{ ...duel.seats[1], computer: 'perfect' }, duel.seats[0]] };
  };
  await prepareProfile(app.folder, { seating, nextSeed: seedOf(1) });
  const page = await app.launch();
  await expect(button(page, 'Deal')).toBeFocused();

  await test.step('Deal shows that the computer is solving HD', async () => {
    await page.evaluate(() => {
      const note = () => (window.said ||= document.body.textContent.includes('Thinking…'));
      new MutationObserver(note).observe(document.body, { subtree: true, childList: true });
    });
    await press(page, 'd');
    await turnOf(page, 'Noah');
    expect(await page.evaluate(() => window.said)).toBe(true);
    await expect(page.getByText('Thinking…')).toHaveCount(0);
  });

  await test.step('the hint’s key works in a count, and Esc leaves it', async () => {
    const attack = page.getByRole('textbox', { name: 'Attack cards' });
    await attack.fill('۱');
    await press(page, 'c');
    await expect(page.getByRole('region', { name: 'Hint' })).toBeVisible();
    await press(page, 'Escape');
    await expect(page.getByRole('region', { name: 'Controls' })).toBeFocused();
    await press(page, 'ArrowUp');
    await expect(attack).toHaveValue('2');
  });

  await test.step('S twice declines one card', async () => {
    await holdTime(page);
    const revision = await doubleTap(page, 'Enter', asked(page, 'One more dependent card?'));
    expect(await doubleTap(page, 's', asked(page, 'One more attack card?'))).toBe(revision + 1);
  });
});

test('Enter twice gives a count, and leaves its verdict in sight', async ({ app }) => {
  const page = await app.launch();
  await openLearn(page, 'Drills');
  await choose(page, 'Blackjack');
  await page.getByRole('button', { name: 'The true count' }).click();
  await page.getByRole('textbox', { name: 'Decks left' }).fill('6');
  await page.getByRole('textbox', { name: 'True count' }).fill('40');
  await expect(button(page, 'Check')).toBeEnabled();
  await holdTime(page);
  await doubleTap(page, 'Enter', page.getByText('You said 6 decks'));
});

test('a double click counts once', async ({ app }) => {
  const nextSeed = endingIn('22 beats 21', [1, 1, 0]);
  await prepareProfile(app.folder, { seating: goldDukeSeating, nextSeed, bankrolls: [200] });
  const page = await app.launch();
  await expect(button(page, 'Deal')).toBeFocused();
  await holdTime(page);
  /** The second click is prompt, but comes only once the first has had its whole effect. */
  async function slowDoubleClick(name, landed) {
    await button(page, name).click();
    await landed();
    await page.clock.runFor(MOMENT_MS);
    await page.mouse.down({ clickCount: 2 });
    await page.mouse.up({ clickCount: 2 });
  }
  const hand = cardsOf(seat(page, 'Noah'));
  await betField(page).fill(' $２５ ');
  await slowDoubleClick('Deal', () => button(page, 'Hit').waitFor());
  await expect(page.getByRole('region', { name: 'Hint' })).toHaveCount(0);
  await slowDoubleClick('Hit', () => expect(hand).toHaveCount(3));
  await button(page, 'Hit').dblclick();
  await expect(hand).toHaveCount(4);
  await page.clock.runFor(MOMENT_MS);
  await slowDoubleClick('Stand', () => button(page, 'Deal').waitFor());
  await expect(seat(page, 'Noah')).toContainText(/Bankroll \$225.*22 beats 21: \+\$25/);
  await expect(button(page, 'Deal'), 'what came under the pointer was left alone').toBeFocused();

  await button(page, 'Add $10').hover();
  await page.clock.runFor(MOMENT_MS);
  await delay(400);
  await page.mouse.down({ clickCount: 3 });
  await page.mouse.up({ clickCount: 3 });
  await expect(betField(page), 'nor does a slow third click add a chip').toHaveValue('25');
});
