import { expect, test } from 'vitest';
import { resultsOf } from '#shared/round.ts';
import { playRound, randomFrom } from '#engine/testing/rounds.ts';
import { SetDeal } from '#engine/random.ts';
import { duelSetup } from '#engine/testing/setups.ts';

const ONE_CARD = [{ dependent: 0, attack: 1 }, 0, 0];
const play = (setup, cards) =>
  playRound(setup, randomFrom(1), [...ONE_CARD, ...ONE_CARD], new SetDeal(cards));

test.each([
  [['9', '8'], 1000, 25, { wins: [3, 1], draws: 4, winner: null }],
  [['8', '9'], 1000, -25, { wins: [2, 2], draws: 4, winner: null }],
  [['8', '8'], 1000, 0, { wins: [2, 1], draws: 5, winner: null }],
  [['8', '9'], 25, -25, { wins: [2, 2], draws: 4, winner: 1 }],
])('cards %j, with $%i, move $%i and carry the score on', (cards, cash, net, score) => {
  const setup = { ...duelSetup(), carry: { leader: 0, wins: [2, 1], draws: 4, winner: null } };
  setup.seats[0].cash = cash;
  const { progress, carry } = play(setup, cards);
  expect(resultsOf(progress)[0].net).toBe(net);
  expect(carry).toEqual({ leader: 1, ...score });
});

test('two different bets are refused', () => {
  const setup = duelSetup();
  setup.seats[1].bet = 30;
  expect(() => play(setup, [])).toThrow('agree on one bet');
});
