import { expect, test } from 'vitest';
import { temporaryFolder } from '#host/testing/folders.ts';
import { blackjackSeating, openCasino, prepareProfile, send } from '#host/testing/profiles.ts';
import { goldduke } from '../testing/goldduke.ts';

test('shows a ramp, says what to bet and grades a bet, at the plan’s table alone', async () => {
  const profile = await temporaryFolder();
  const [playerId] = await prepareProfile(profile);
  const casino = openCasino(profile);
  await send(casino, 'practisePlan', {
    playerId,
    seating: blackjackSeating([playerId], { decks: 1, hands: 2 }),
    counting: { system: 'hi-lo', indices: 0 },
    ramp: { steps: [{ count: 0, bet: 50 }], sitOutBelow: null },
  });
  await casino.close();

  const play = 'play blackjack --players Noah --decks 1';
  const own = await goldduke(`${play} --hands 2`, { profile, input: ['?', 0] });
  expect(own.stderr).toContain(
    'Noah is practising a ramp, by the true count: $10 below 0; $50 from 0.',
  );
  expect(own.stderr).toContain('Bet $50. The true count is 0');
  expect(own.stderr).toContain('You sat out, but the ramp bets $50 at a true count of 0.');
  const other = await goldduke(play, { profile, input: [0] });
  expect(other.stderr).toContain('Noah’s bets are not graded: the plan is for other rules');
  expect(other.stderr).not.toContain('You sat out');
});
