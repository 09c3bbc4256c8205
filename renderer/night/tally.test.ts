import { expect, it } from 'vitest';
import { DEFAULT_RULES } from '#engine/games/blackjack/rules.ts';
import { SetDeal } from '#engine/random.ts';
import { playRound, randomFrom } from '#engine/testing/rounds.ts';
import { blackjackSetup } from '#engine/testing/setups.ts';
import { withTwists } from '#shared/games/blackjack/twists.ts';
import { tallyOf } from './tally.ts';

const words = (text) => text.split(' ').filter(Boolean);

// The cards are the seat's two, the dealer's two, and then the draws. The bet is 10.
// prettier-ignore
it.each([
  ['longHand luckySeven bigBust', '2 3 4 K 7 6 K', 'hit hit stand', 'bet: 10 ×3 ×2 ×2', [10, 30, 60, 120]],
  ['ties twentyOne', '7 4 6 5 K K', 'double', 'doubled: 20 ×2 ×2', [20, 40, 80]],
  ['richBlackjack moreAces', 'A K 5 6', '', 'blackjack: 15 ×3 ×2', [15, 45, 90]],
  ['turnabout', 'K 4 A K', '', 'bet: 10 ×2', [10, 20]],
  ['ties luckySeven', 'K 7 7 K', 'stand', 'bet: 10 ×2', [10, 20]],
  ['splitWins', '9 9 8 K K 8', 'split stand stand', 'split: 10 ×2, -10', [0, 10]],
  ['splitWins nearMiss', '9 9 8 K 8 K', 'split stand stand', 'split: 10 ×2', [10, 20]],
  ['splitWins aceHigh', '9 9 8 K K A', 'split stand stand', 'split: 10 ×2, 10 ×2 ×2', [20, 30, 40, 60]],
  ['nearMiss', 'K 7 8 K', 'stand', null, undefined],
  ['luckySeven push22', 'K 7 2 K K', 'stand', null, undefined],
])('with %s, %s and "%s" are counted as %s', (twists, cards, answers, sum, totals) => {
  const setup = blackjackSetup(withTwists({ ...DEFAULT_RULES, decks: 1 }, words(twists)));
  const { progress } = playRound(setup, randomFrom(1), words(answers), new SetDeal(words(cards)));
  const tally = tallyOf(progress);
  const hands = tally?.hands.map(({ plain, steps }) => [plain, ...steps.map(({ times }) => times)].join(' ×'));
  expect(tally && `${tally.from}: ${hands.join(', ')}`).toBe(sum);
  expect(tally?.totals).toEqual(totals);
});
