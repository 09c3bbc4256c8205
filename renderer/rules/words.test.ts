import { expect, test } from 'vitest';
import { BLACKJACK_RULES } from '#shared/games/blackjack/rules.ts';
import { ruleLine } from '#shared/rule-line.ts';
import { ruleSentences } from './words.ts';

const { defaults } = BLACKJACK_RULES;
const OTHER = {
  ...defaults,
  decks: 1,
  pays: '6:5',
  soft17: 'hit',
  double: '10-11',
  doubleAfterSplit: false,
  hands: 2,
  resplitAces: true,
  peek: false,
  penetration: 0,
};

test.each([
  [
    defaults,
    '6 decks, blackjack pays 3 to 2, dealer stands on all 17s, double on any two cards, also after a split, split to 4 hands, no surrender.',
  ],
  [
    OTHER,
    'One deck, blackjack pays 6 to 5, dealer hits soft 17, double on hard 10 to 11, but not after a split, split to 2 hands, resplit aces, no surrender, no peek.',
  ],
])('%#: a table in one line', (rules, line) => {
  expect(ruleLine(BLACKJACK_RULES, rules)).toBe(line);
});

test('two rules may share a sentence of the rules page', () => {
  expect(ruleSentences(BLACKJACK_RULES, OTHER)).toEqual([
    'Cards come from a box, the shoe, of 1 deck. It is shuffled before every round.',
    'A blackjack wins 6 for each 5 that you bet.',
    'On a soft 17, the dealer takes another card.',
    'You may double on hard 10 to 11, but not after a split.',
    'You may split into 2 hands, with aces too.',
    'A split ace gets one more card only.',
    'You cannot give up a hand for half the bet (surrender).',
    'A dealer’s blackjack shows only at the end, and takes doubles and splits too. The card lies face down, but it plays as no hole card (ENHC).',
  ]);
});
