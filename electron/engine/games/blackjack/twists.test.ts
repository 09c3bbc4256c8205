import { describe, expect, it } from 'vitest';
import { describeHint } from '#shared/games/advice-text.ts';
import { BLACKJACK_RULES } from '#shared/games/blackjack/rules.ts';
import { readShorthand } from '#shared/games/blackjack/shorthand.ts';
import { byRank, shoeOf, TWISTS, withTwists } from '#shared/games/blackjack/twists.ts';
import { narrateQuestion } from '#shared/games/narration.ts';
import { frameOf } from '#shared/games/registry.ts';
import { say } from '#shared/words/say.ts';
import { completeRules } from '#engine/checks.ts';
import { Coach } from '#engine/coach.ts';
import { SetDeal } from '#engine/random.ts';
import { playRound, randomFrom } from '#engine/testing/rounds.ts';
import { blackjackSetup, randomlyTwisted } from '#engine/testing/setups.ts';
import { blackjack } from './game.ts';
import { DEFAULT_RULES } from './rules.ts';
import { edgeOf } from './solver/edge.ts';
import { BlackjackSolver } from './solver/solver.ts';
import { simulatedEdge } from './solver/testing/simulated-edge.ts';

const HOUSE = { ...DEFAULT_RULES, decks: 1, penetration: 0, hands: 2 };
const words = (text) => text.split(' ').filter(Boolean);
const rulesWith = (twists) => withTwists(HOUSE, words(twists));

/** The cards are the seat's two, the dealer's two, and then the draws. The bet is 10. */
function play(twists, cards, answers = '') {
  const deal = new SetDeal(words(cards));
  const setup = blackjackSetup(rulesWith(twists));
  const { progress } = playRound(setup, randomFrom(1), words(answers), deal);
  expect(deal.remaining).toEqual([]);
  return progress;
}

// prettier-ignore
const ROUNDS = [
  ['ties', 'K 8 8 K', 'stand', 10, 'ties 10', 'The tie is yours'],
  ['ties', 'A K A K', '', 30, 'ties 30'],
  ['nearMiss', 'K 7 8 K', 'stand', 0, 'nearMiss 10', '17 is close enough'],
  ['nearMiss', 'K 7 Q K', 'stand', -10, ''],
  ['softLanding', 'K 3 9 K Q', 'double', 0, 'softLanding 20', 'Bust with 23, but forgiven'],
  ['softLanding', 'K 4 9 K Q', 'hit', -10, ''],
  ['turnabout', 'K 4 A K', '', 20, 'turnabout 30', 'The dealer’s blackjack pays you'],
  ['openHand', 'K 9 K A', '', -10, '', '19 loses to blackjack'],
  ['openHand', 'K 9 7 A', 'stand', 10, ''],
  ['openHand', 'K Q 9 K', 'stand', 20, 'openHand 10'],
  ['sixteen', 'K 7 6 K', 'stand', 20, 'sixteen 10', '17 beats 16'],
  ['sixteen', 'K 5 A 5', 'stand', -10, ''],
  ['lateDouble', '2 3 7 K 6 9', 'hit double', 40, 'lateDouble 20'],
  ['lateDouble', '6 5 7 K 9', 'double', 20, ''],
  ['fiveCards', '2 3 K K 2 3 2', 'hit hit hit', 30, 'fiveCards 20', 'Five cards without a bust'],
  ['richBlackjack', 'A K 5 6', '', 45, 'richBlackjack 30'],
  ['twentyOne', '6 5 9 K K', 'hit', 20, 'twentyOne 10'],
  ['twentyOne', 'A K 5 6', '', 15, ''],
  ['longHand', '2 3 7 K 6 9', 'hit hit stand', 30, 'longHand 20'],
  ['luckySeven', 'K 7 6 K K', 'stand', 20, 'luckySeven 10'],
  ['luckySeven', 'K 7 8 K', 'stand', -10, ''],
  ['aceHigh', 'A 8 7 K', 'stand', 20, 'aceHigh 10'],
  ['underdog', 'K 6 6 K K', 'stand', 20, 'underdog 10'],
  ['photoFinish', 'K 9 7 K', 'stand', 20, 'photoFinish 10'],
  ['bigBust', 'K 9 4 K K', 'stand', 20, 'bigBust 10'],
  ['bigBust', 'K 9 3 K K', 'stand', 10, ''],
  ['splitWins', '9 9 8 K K 8', 'split stand stand', 10, 'splitWins 10'],
  ['twenty', 'K Q 9 K', 'stand', 20, 'twenty 10'],
  ['eights', 'K 8 7 K', 'stand', 20, 'eights 10'],
  ['seventeen', 'K 7 6 K K', 'stand', 40, 'seventeen 30'],
  ['wideLead', 'K Q 7 K', 'stand', 30, 'wideLead 20'],
  ['wideLead', 'K Q 8 K', 'stand', 10, ''],
  ['moreThrees', 'K 3 6 K K', 'stand', 20, 'moreThrees 10'],
  ['moreAces', 'A K 5 6', '', 30, 'moreAces 15'],
  ['moreCourts', 'K 10 9 K', 'stand', 20, 'moreCourts 10'],
  ['moreSevens', '7 7 6 K K', 'stand', 50, 'moreSevens 40'],
  ['moreTwos', '2 2 6 K K', 'stand', 50, 'moreTwos 40'],
  ['tiesHis', 'K 8 8 K', 'stand', -10, 'tiesHis -10', 'The tie is the dealer’s'],
  ['push22', 'K 9 2 K K', 'stand', 0, 'push22 -10', 'The dealer’s bust is pardoned'],
  ['meanBlackjack', 'A K 5 6', '', 0, 'meanBlackjack -15', 'Blackjack wins nothing here'],
  ['closeCall', 'K 9 8 K', 'stand', 0, 'closeCall -10', 'A lead of one is too close'],
  ['ties twentyOne luckySeven', '7 4 6 5 K K', 'double', 160, 'ties 40, twentyOne 40, luckySeven 80'],
  ['ties tiesHis', 'K 8 8 K', 'stand', -10, 'tiesHis -10'],
  ['luckySeven push22', 'K 7 2 K K', 'stand', 0, 'push22 -10'],
  ['fiveCards push22 bigBust', '2 3 K 2 2 3 2', 'hit hit hit', 30, 'fiveCards 20'],
];

it.each(ROUNDS)('with %s, %s and "%s" win %i', (twists, cards, answers, net, paid, reason) => {
  const { results, seats } = frameOf(play(twists, cards, answers));
  const { result } = seats[0].hands[0];
  expect(results[0].net).toBe(net);
  expect((result.paid ?? []).map(({ twist, amount }) => `${twist} ${amount}`).join(', ')).toBe(
    paid,
  );
  if (reason) expect(result.reason).toBe(reason);
});

const SHOES = [
  ['noFives', { 4: 0, 5: 0, 6: 0 }],
  ['moreAces moreSevens moreTwos', { 2: 8, 7: 8, A: 8 }],
  ['moreCourts thinTens', { 10: 0, K: 8, A: 0 }],
];

it.each(SHOES)('%s changes the shoe', (twists, changes) => {
  const rules = rulesWith(twists);
  expect(blackjack.open(rules).left).toEqual(shoeOf(rules));
  for (const { rank, count } of byRank(shoeOf(rules))) expect(count).toBe(changes[rank] ?? 4);
});

const MOVES = [
  ['noDouble', '6 5 7 K', '', 'stand hit'],
  ['lateDouble', '2 3 7 K 6', 'hit', 'stand hit double'],
  ['lateDouble noDouble', '2 3 7 K 6', 'hit', 'stand hit'],
];

it.each(MOVES)('with %s, %s and "%s" may %s', (twists, cards, answers, legal) => {
  expect(play(twists, cards, answers).question.legal).toEqual(words(legal));
});

it('has a case above for every twist', () => {
  const tried = [...ROUNDS, ...SHOES, ...MOVES].flatMap(([twists]) => words(twists));
  expect(new Set(tried)).toEqual(new Set(TWISTS));
});

it('shows both of the dealer’s cards, speaks of both, and advises by them', () => {
  const round = play('openHand', 'K 9 Q K');
  const { position } = round.question;
  expect(frameOf(round).dealer).toMatchObject({ total: 20 });
  expect(narrateQuestion(round)).toContain('19 against the dealer’s 20');
  const hint = new Coach({ blackjack }).hint({ position, standard: 'chart' });
  expect(hint).toMatchObject({ advised: { answer: 'hit' }, dealerBust: 0 });
  expect(say(describeHint(position, hint, 10).reason)).toContain('another card does best');
  expect(narrateQuestion(play('openHand', 'K 9 6 5'))).toContain('the dealer’s 11');
});

describe('is refused', () => {
  const rules = rulesWith('ties');
  it.each([
    ['as a house rule', () => completeRules(BLACKJACK_RULES, rules), 'not "twists"'],
    ['in shorthand', () => readShorthand('ties'), 'not shorthand'],
    ['by the chart', () => new BlackjackSolver().chart(rules), 'not "twists"'],
    ['by the simulator', () => blackjack.simulate(rules, [{ player: 'chart' }]), 'not "twists"'],
    ['if unknown', () => blackjack.open({ ...rules, twists: 'ties luck' }), 'is some of'],
    ['out of order', () => blackjack.open({ ...rules, twists: 'nearMiss ties' }), 'is some of'],
    ['if overruled', () => blackjack.open({ ...rules, twists: 'ties tiesHis' }), 'fit each other'],
    ['without a peek', () => blackjack.open({ ...rules, peek: false }), 'fit each other'],
    ['in too large a shoe', () => blackjack.open({ ...rulesWith('moreAces'), decks: 6 }), 'fit'],
    [
      'for dollars',
      () => playRound({ ...blackjackSetup(rules), stakes: 'dollars' }, randomFrom(1), []),
      'dollars',
    ],
  ])('%s', (_, attempt, cause) => expect(attempt).toThrow(cause));
});

it.each([1, 2])('the edge is what the real table pays on average (seed %i)', (seed) => {
  const random = randomFrom(seed);
  const rules = randomlyTwisted(HOUSE, random);
  const { mean, error } = simulatedEdge(rules, random, 8000);
  expect(Math.abs(mean - edgeOf(rules)), rules.twists).toBeLessThan(3.5 * error);
});
