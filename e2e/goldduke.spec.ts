import { createHash } from 'node:crypto';
import {
  editProfile,
  findSeed,
  goldDukeSeating,
  goldDukeSetup,
  prepareProfile,
} from '#host/testing/profiles.ts';
import { resultsOf } from '#shared/round.ts';
import { expect, test } from './support/app.ts';
import { call } from './support/calls.ts';
import { endingIn } from './support/deals.ts';
import {
  bet,
  betAllRound,
  betField,
  button,
  cardsOf,
  commentary,
  seat,
  turnOf,
} from './support/table.ts';

const namesOf = (cards) => cards.evaluateAll((all) => all.map(({ ariaLabel }) => ariaLabel));

test('the first launch is two clicks from the first card', async ({ app }) => {
  const page = await app.launch();
  await expect(page.getByRole('main')).toContainText('$1,000');
  await button(page, 'GoldDuke').click();
  await button(page, 'Deal').click();
  await turnOf(page, 'Player 1');
  await expect(cardsOf(seat(page, 'Player 1'))).toHaveCount(2);
  await expect(cardsOf(seat(page, 'Dealer')).first()).toHaveAccessibleName('Face-down card');
});

test('one seat bets with chips, wins, checks the seed, loses and rebuys', async ({ app }) => {
  const nextSeed = endingIn('22 beats 21', [1, 0]);
  const settings = { showSeeds: true };
  await prepareProfile(app.folder, {
    seating: goldDukeSeating,
    nextSeed,
    bankrolls: [70],
    settings,
  });
  const page = await app.launch();
  const noah = seat(page, 'Noah');
  const seeds = page.getByRole('definition');
  await expect(seeds).toHaveText([createHash('sha256').update(nextSeed).digest('hex')]);

  await button(page, 'Clear').click();
  await button(page, 'Add $25').dblclick();
  await button(page, 'Add $100').click();
  await expect(page.getByRole('alert')).toHaveText('This bet can be $70 at most.');
  await button(page, 'Undo').click();
  await button(page, 'Add $10').click();
  await expect(betField(page)).toHaveValue('60');
  const deal = await button(page, 'Deal').boundingBox();
  await button(page, 'Deal').click();

  await button(page, 'Hit').click();
  const stand = await button(page, 'Stand').boundingBox();
  expect(stand.x + stand.width, 'Deal lies clear of Hit and Stand').toBeLessThan(deal.x);
  await expect(page.getByText(nextSeed)).toHaveCount(0);
  await button(page, 'Stand').click();
  await expect(noah).toContainText('22 beats 21: +$60');
  await expect(noah).toContainText('Bankroll $130');
  await expect(seeds.first()).toHaveText(nextSeed);
  await expect(betField(page)).toHaveValue('60');

  const loseWith = async (amount) => {
    await editProfile(app.folder, (profile) => (profile.nextSeed = endingIn('Bust with 26', [1])));
    await bet(page, amount);
    await button(page, 'Hit').click();
    await expect(noah).toContainText(`Bust with 26: −$${amount}`);
  };
  await loseWith(100);
  await expect(betField(page), 'the kept bet is lowered to the bankroll').toHaveValue('30');
  await loseWith(25);
  await button(page, 'Rebuy').click();
  await expect(noah).toContainText('Bankroll $1,000');
  await expect(button(page, 'Deal')).toBeFocused();
});

test('the Duke notices a streak, and his reactions can be turned off', async ({ app }) => {
  const nextSeed = endingIn('22 beats 21', [1, 0]);
  await prepareProfile(app.folder, { seating: goldDukeSeating });
  const page = await app.launch();
  for (const bankroll of ['1,025', '1,050', '1,075']) {
    await expect(page.getByText('in a row')).toHaveCount(0);
    await editProfile(app.folder, (profile) => (profile.nextSeed = nextSeed));
    await bet(page, 25);
    await button(page, 'Hit').click();
    await button(page, 'Stand').click();
    await expect(seat(page, 'Noah')).toContainText(`Bankroll $${bankroll}`);
  }
  await expect(page.getByText('Noah has won 3 in a row. The Duke says')).toHaveCount(1);
  await expect(page.locator('.bubble')).toBeVisible();
  await button(page, 'Settings').click();
  await page.getByRole('switch', { name: 'Reactions' }).click();
  await expect(page.locator('.bubble')).toHaveCount(0);
  await expect(page.getByText('The Duke says')).toHaveCount(0);
  await expect(seat(page, 'Noah')).toContainText('3 in a row');
});

test('three seats are set up, and play in turn with their own bets', async ({ app }) => {
  const outcomes = (round) =>
    resultsOf(round)
      ?.map(({ outcome }) => outcome)
      .join();
  const nextSeed = findSeed(
    goldDukeSetup(3),
    [0, 0, 0],
    (round) => outcomes(round) === 'win,push,lose',
  );
  await prepareProfile(app.folder, {
    players: ['Noah', 'Mei'],
    seating: ([id]) => goldDukeSeating([id]),
    nextSeed,
  });
  const page = await app.launch();

  await button(page, 'Seats').click();
  const odds = page.getByRole('status', { name: 'The odds' });
  await expect(odds).toContainText('House edge 3.78%');
  await page.getByRole('radio', { name: 'Ties lose' }).check();
  await expect(odds).toContainText('House edge 10.48%');
  await page.getByRole('radio', { name: 'Ties push' }).check();
  await button(page, 'Add a seat').click();
  await page.getByRole('textbox', { name: 'New player’s name' }).fill('<b>Zoë</b>');
  await button(page, 'Add player').click();
  await expect(page.getByRole('combobox')).toHaveCount(3);
  await button(page, 'Sit down').click();

  await expect(page.getByRole('dialog')).toHaveCount(0);
  await page.getByRole('textbox', { name: 'Bet for Noah' }).fill('10');
  await button(page, 'Next seat').click();
  await page.getByRole('textbox', { name: 'Bet for Mei' }).fill('20');
  await seat(page, '<b>Zoë</b>').getByText('<b>Zoë</b>').click();
  await betField(page).fill('30');
  await betAllRound(page, 3);
  for (const name of ['Noah', 'Mei', '<b>Zoë</b>']) {
    await turnOf(page, name);
    await expect(seat(page, name)).toHaveAttribute('aria-current', 'true');
    await button(page, 'Stand').click();
  }
  await expect(seat(page, 'Noah')).toContainText(/Bankroll \$1,010.*: \+\$10/);
  await expect(seat(page, 'Mei')).toContainText(/Bankroll \$1,000.*: bet returned/);
  await expect(seat(page, '<b>Zoë</b>')).toContainText(/Bankroll \$970.*: −\$30/);

  await test.step('a computer can take the first seat', async () => {
    await button(page, 'Seats').click();
    await page.getByRole('combobox', { name: 'Seat 1' }).selectOption('Perfect');
    await button(page, 'Sit down').click();
    await betAllRound(page, 2);
    await turnOf(page, 'Mei');
    await expect(commentary(page)).toContainText(/Baron (hits|stands)/);
  });
});

test('killed in the middle of a round, it comes back to the same cards and bankroll', async ({
  app,
}) => {
  const nextSeed = endingIn('22 beats 21', [1, 0]);
  await prepareProfile(app.folder, { seating: goldDukeSeating, nextSeed });
  let page = await app.launch();
  await bet(page, 40);
  await button(page, 'Hit').click();
  await expect(cardsOf(page)).toHaveCount(5);
  const cards = await namesOf(cardsOf(page));
  await call(page, 'changeSettings', { speed: 'relaxed' });
  await app.kill();

  page = await app.launch();
  await button(page, 'Stand').waitFor();
  expect(await namesOf(cardsOf(page)), 'they are there at once, at any speed').toEqual(cards);
  await expect(seat(page, 'Noah')).toContainText(/Bankroll \$1,000.*Bet \$40.*Total 22/);

  await button(page, 'Play').click();
  await button(page, 'Twenty-One').click();
  await expect(page.getByRole('alert')).toContainText('A round of GoldDuke is still open.');
  await button(page, 'GoldDuke').click();
  await button(page, 'Stand').click();
  await expect(seat(page, 'Noah')).toContainText(/Bankroll \$1,040.*22 beats 21: \+\$40/);
});
