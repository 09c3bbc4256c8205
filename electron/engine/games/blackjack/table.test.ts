import { describe, expect, it } from 'vitest';
import { frameOf } from '#shared/games/registry.ts';
import { explainResults, narrate, narrateQuestion } from '#shared/games/narration.ts';
import { resultsOf, settlementOf } from '#shared/round.ts';
import { byPoints, fullShoe, sizeOf } from '#engine/cards/shoe.ts';
import { playRound, playThrough, randomFrom } from '#engine/testing/rounds.ts';
import { playRound as playVersion } from '#engine/round.ts';
import { SetDeal } from '#engine/random.ts';
import { blackjackSetup } from '#engine/testing/setups.ts';
import { blackjack } from './game.ts';
import { isShuffleDue } from './rules.ts';

const words = (text) => text.split(' ').filter(Boolean);

/** The cards are a lone seat's two, the hidden card, the up card, and then the draws. */
function play(cards, answers = '', rules = {}, seats = [{}]) {
  const deal = new SetDeal(words(cards));
  const { progress } = playRound(blackjackSetup(rules, seats), randomFrom(1), words(answers), deal);
  expect(deal.remaining).toEqual([]);
  return progress;
}

const handsOf = ({ hands }) => hands.map((hand) => Object.values(hand).join(' ')).join(', ');
const cardsIn = ({ events }) => events.filter(({ type }) => type === 'card').length;

const ORIGINAL_BETS = { peek: false, originalBetsOnly: true };
const EARLY = { peek: false, surrender: true };

// prettier-ignore
it.each([
  ['a higher hand wins', 'K 9 8 K', 'stand', {}, '19 10 win', 10],
  ['an equal one pushes', 'K 8 8 K', 'stand', {}, '18 10 push', 0],
  ['a lower one loses', 'K 7 8 K', 'stand', {}, '17 10 lose', -10],
  ['the dealer busts', 'K 2 6 K K', 'stand', {}, '12 10 win', 10],
  ['a bust loses, and the dealer draws nothing', 'K 6 6 K K', 'hit', {}, '26 10 lose', -10],
  ['an ace drops to 1', 'A 5 7 K K 4', 'hit hit stand', {}, '20 10 win', 10],
  ['every ace drops', 'A A 7 K A 9 A 8', 'hit hit hit hit', {}, '21 10 win', 10],
  ['the dealer’s ace drops to 1', 'K 8 A 5 K 3', 'stand', {}, '18 10 lose', -10],
  ['the dealer stands on soft 17', 'K 8 A 6', 'stand', {}, '18 10 win', 10],
  ['or hits it', 'K 8 A 6 3', 'stand', { soft17: 'hit' }, '18 10 lose', -10],
  ['but never a hard 17', 'K 8 A 6 K', 'stand', { soft17: 'hit' }, '18 10 win', 10],
  ['a blackjack pays 3 to 2, and the dealer draws nothing', 'A K 5 6', '', {}, '21 10 win', 15],
  ['or 6 to 5', 'K A 5 6', '', { pays: '6:5' }, '21 10 win', 12],
  ['or 7 to 5', 'K A 5 6', '', { pays: '7:5' }, '21 10 win', 14],
  ['or 1 to 1', 'K A 5 6', '', { pays: '1:1' }, '21 10 win', 10],
  ['or 2 to 1', 'K A 5 6', '', { pays: '2:1' }, '21 10 win', 20],
  ['two blackjacks push', 'A K A K', '', {}, '21 10 push', 0],
  ['without a peek too', 'A K A K', '', { peek: false }, '21 10 push', 0],
  ['a peek at a blackjack ends the round', '6 5 A K', '', {}, '11 10 lose', -10],
  ['a double takes one card', '2 3 K 6 2 K', 'double', {}, '7 20 win', 20],
  ['the dealer’s blackjack beats a doubled 21', '6 5 A K K', 'double', { peek: false }, '21 20 lose', -20],
  ['and split stakes', '8 8 A K K 3 K', 'split stand double', { peek: false }, '18 10 lose, 21 20 lose', -30],
  ['a split 21 is no blackjack', 'A A 9 K K Q', 'split', {}, '21 10 win, 21 10 win', 20],
  ['nor from tens, and it pushes a 21', 'K Q 6 5 A A K', 'split', {}, '21 10 push, 21 10 push', 0],
  ['each hand has its own result', '8 8 8 K K 9 7', 'split stand hit', { hands: 2 }, '18 10 push, 24 10 lose', -10],
  ['the first hand is played before the second gets a card', '8 8 8 K 2 9 7', 'split hit stand stand', {}, '19 10 win, 15 10 lose', 0],
  ['a split ace gets one card', 'A A 7 K 2 A', 'split', {}, '13 10 lose, 12 10 lose', -20],
  ['or is split again', 'A A 7 K A 9 8 7', 'split split', { resplitAces: true }, '20 10 win, 19 10 win, 18 10 win', 30],
  ['a surrender gives up half, and the dealer draws nothing', 'K 6 2 K', 'surrender', { surrender: true }, '16 10 lose', -5],
  ['an early one keeps half from a blackjack', 'K 6 A K', 'surrender', EARLY, '16 10 lose', -5],
  ['and its insurance still pays', 'K 6 K A', 'insure surrender', EARLY, '16 10 lose', 5],
  ['or is still lost', 'K 6 9 A', 'insure surrender', EARLY, '16 10 lose', -10],
  ['original bets only gives a double back', '6 5 A K K', 'double', ORIGINAL_BETS, '21 20 lose', -10],
  ['even a busted one', 'K 2 A K K', 'double', ORIGINAL_BETS, '22 20 lose', -10],
  ['and a split hand, busted or not', '8 8 A K 3 K 8 K 9 9', 'split double split stand hit', ORIGINAL_BETS, '21 20 lose, 18 10 push, 26 10 push', -10],
  ['but not from a drawn 21', '6 5 5 K 9 6', 'double', ORIGINAL_BETS, '20 20 lose', -20],
  ['and a blackjack still pushes', 'A K A K', '', ORIGINAL_BETS, '21 10 push', 0],
  ['split aces may hit and double', 'A A 7 K 2 5 4 6', 'split hit stand double', { hitSplitAces: true }, '18 10 win, 21 20 win', 30],
  ['but stop at 21', 'A A 7 K K Q', 'split', { hitSplitAces: true }, '21 10 win, 21 10 win', 20],
  ['a Charlie stops and wins, and the dealer draws nothing', '2 3 6 K 2 3 2', 'hit hit hit', { charlie: 5 }, '12 10 win', 10],
  ['but not if it is bust', '2 3 6 K 4 5 K', 'hit hit hit', { charlie: 5 }, '24 10 lose', -10],
  ['nor against a blackjack', '2 3 A K 2 3 2', 'hit hit hit', { charlie: 5, peek: false }, '12 10 lose', -10],
  ['a soft 21 stops short of one', 'A 2 5 6 3 5 K', 'hit hit', { charlie: 5 }, '21 10 push', 0],
  ['a split one beats a drawn 21', '2 2 5 6 3 2 3 4 K K', 'split hit hit hit stand', { charlie: 5 }, '14 10 win, 12 10 lose', 0],
  ['insurance pays 2 to 1', 'K 9 K A', 'insure', {}, '19 10 lose', 0],
  ['or is lost', 'K 9 7 A', 'insure stand', {}, '19 10 win', 5],
  ['an insured blackjack wins even money against one', 'A K K A', 'insure', {}, '21 10 push', 10],
  ['and against none', 'A K 9 A', 'insure', {}, '21 10 win', 10],
  ['insurance needs no peek', 'K 6 K A K', 'insure hit', { peek: false }, '26 10 lose', 0],
])('%s', (_, cards, answers, rules, hands, net) => {
  const round = play(cards, answers, rules);
  const [result] = resultsOf(round);
  expect([handsOf(result), result.net, result.cash]).toEqual([hands, net, 1000 + net]);
  expect(result.outcome).toBe(['lose', 'push', 'win'][Math.sign(net) + 1]);
  expect(cardsIn(round)).toBe(words(cards).length);
  expect(round.events.filter(({ type }) => type === 'reveal')).toHaveLength(1);
});

// prettier-ignore
it.each([
  ['two cards', 'K 6 7 K', '', { surrender: true }, 1000, 'stand hit double surrender'],
  ['a ten, with no surrender to an ace', 'K 6 7 K', '', { surrender: 'not-ace' }, 1000, 'stand hit double surrender'],
  ['an ace there', 'K 6 7 A', 'decline', { surrender: 'not-ace' }, 1000, 'stand hit double'],
  ['a split ace that may hit', 'A A 7 K A', 'split', { hitSplitAces: true }, 1000, 'stand hit double'],
  ['equal points', 'K Q 7 K', '', {}, 1000, 'stand hit double split'],
  ['a pair that has been hit', '4 4 7 K 4', 'hit', { surrender: true }, 1000, 'stand hit'],
  ['a hard 9', '4 5 7 K', '', { double: '9-11' }, 1000, 'stand hit double'],
  ['a hard 9, where 10 is the least', '4 5 7 K', '', { double: '10-11' }, 1000, 'stand hit'],
  ['a hard 12', '7 5 7 K', '', { double: '9-11' }, 1000, 'stand hit'],
  ['a soft 19', 'A 8 7 K', '', { double: '9-11' }, 1000, 'stand hit'],
  ['a split hand', '8 8 7 K 3', 'split', { surrender: true }, 1000, 'stand hit double'],
  ['one that may not double', '8 8 7 K 8', 'split', { doubleAfterSplit: false }, 1000, 'stand hit split'],
  ['the fourth hand', '8 8 7 K 8 8 8', 'split split split', {}, 1000, 'stand hit double'],
  ['split aces', 'A A 7 K A', 'split', { resplitAces: true }, 1000, 'stand split'],
  ['a bankroll a dollar short', '8 8 7 K', '', {}, 19, 'stand hit'],
  ['one just large enough', '8 8 7 K', '', {}, 20, 'stand hit double split'],
  ['one that a split has used', '8 8 7 K 8', 'split', {}, 29, 'stand hit'],
  ['one that a double has used', '8 8 7 K 3 K 3', 'split double', {}, 39, 'stand hit'],
  ['one that insurance has used', '8 8 7 A', 'insure', {}, 24, 'stand hit'],
  ['an ace', '8 8 7 A', '', {}, 15, 'decline insure'],
  ['an ace, with too little to insure', '8 8 7 A', '', {}, 14, 'stand hit'],
])('offers the legal moves for %s', (_, cards, answers, rules, cash, legal) => {
  expect(play(cards, answers, rules, [{ cash }]).question.legal).toEqual(words(legal));
});

it('deals round the table, offers every seat insurance, and then plays seat by seat', () => {
  const round = play(
    'AS 8H KS 8D 5C AC KH 2D 7S 9C',
    'insure decline split stand hit stand',
    {},
    [{}, {}].map((seat, index) => ({ ...seat, name: 'AB'[index] })),
  );
  expect(narrate(round).slice(6, 23).join(' ')).toBe(
    'A’s turn. A takes even money. B’s turn. B declines insurance. ' +
      'Dealer peeks, and has no blackjack. A’s turn. B’s turn. B splits for $10. ' +
      'Each hand starts from 8. B gets the King of hearts, making 18. B stands. B’s hand 2. ' +
      'B gets the 2 of diamonds, making 10. B hits. B gets the 7 of spades, making 17. B stands. ' +
      'Dealer’s turn.',
  );
});

describe('even money needs no stake', () => {
  const allIn = [{ bet: 10, cash: 10 }];

  it.each(['A K K A', 'A K 9 A'])('so all of a bankroll wins it with %s', (cards) => {
    expect(resultsOf(play(cards, 'insure', {}, allIn))[0]).toMatchObject({ net: 10, cash: 20 });
  });

  it('and leaves the person’s other seat its double', () => {
    const seats = [0, 1].map(() => ({ bet: 10, cash: 30, playerId: 'a' }));
    expect(play('A 6 K 5 9 A', 'insure decline', {}, seats).question.legal).toContain('double');
  });

  it('but insurance does, and so did even money in a round of version 1', () => {
    expect(resultsOf(play('A K 9 A', '', { pays: '6:5' }, allIn))[0].net).toBe(12);
    const [setup, deal] = [blackjackSetup({}, allIn), new SetDeal(words('A K 9 A'))];
    const { progress } = playVersion(blackjack, setup, randomFrom(1), [], deal, 1);
    expect(resultsOf(progress)[0].net).toBe(15);
  });
});

it.each([
  ['3:2', 'Even money?', 'takes even money.', 'Even money'],
  ['6:5', 'Insurance?', 'takes insurance for $5.', 'Blackjack; insurance −$5'],
])('at %s, offers a blackjack against an ace "%s"', (pays, question, told, reason) => {
  expect(narrateQuestion(play('A K 9 A', '', { pays }))).toContain(question);
  const round = play('A K 9 A', 'insure', { pays });
  expect(narrate(round).join(' ')).toContain(told);
  expect(explainResults(round, 'reason')[0].reason).toBe(reason);
});

it.each([
  ['2 3 6 K 2 3 2', 'hit hit hit', { charlie: 5 }, 'Charlie'],
  [
    '8 8 A K 3 K 9 9',
    'split double hit',
    ORIGINAL_BETS,
    'Loses the opening bet only; Split bet returned',
  ],
])('says why %s ended as it did', (cards, answers, rules, reason) => {
  expect(explainResults(play(cards, answers, rules), 'reason')[0].reason).toBe(reason);
});

it('words a question, and each hand’s result', () => {
  expect(narrateQuestion(play('8 8 7 K'))).toBe(
    'Seat 1 has a pair of 8s against the dealer’s 10. Hit, stand, double or split?',
  );
  const round = play('8 8 7 A K 9 K', 'insure split stand hit');
  expect(explainResults(round, 'reason')[0].reason).toBe('Both 18; Bust with 27; insurance −$5');
  expect(frameOf(round)).toMatchObject({
    verdict: 'Dealer stands with 18',
    shoe: { size: 312, left: 305, discarded: 0 },
    seats: [
      {
        insurance: 5,
        hands: [
          { total: 18, cards: [{ id: 0 }, {}], result: { net: 0 } },
          { total: 27, cards: [{ id: 1 }, {}, {}], over: true, result: { net: -10 } },
        ],
      },
    ],
  });
});

it.each([
  [12.5, 1000, 'whole number of dollars'],
  [26, 25.5, 'cannot bet $26 with a bankroll of $25.50'],
  [30, 25, 'cannot bet $30'],
])('refuses a bet of %i from %i', (bet, cash, message) => {
  expect(() => play('', '', {}, [{ bet, cash }])).toThrow(message);
});

it.each([
  [{ decks: 9 }, 'The number of decks is a whole number from 1 to 8, not 9.'],
  [{ penetration: 86 }, 'from 0 to 85'],
  [{ hands: 1 }, 'from 2 to 4'],
  [{ charlie: 4 }, 'The size of a Charlie is false, 5, 6 or 7, not 4.'],
])('opens no table with %o', (rules, message) => {
  expect(() => blackjack.open(blackjackSetup(rules).rules)).toThrow(message);
});

describe('the shoe', () => {
  it.each([
    [{}, 79, 1, false],
    [{}, 78, 1, true],
    [{ penetration: 0 }, 312, 1, false],
    [{ penetration: 0 }, 308, 1, true],
    [{ penetration: 85 }, 64, 7, false],
    [{ penetration: 85 }, 63, 7, true],
    [{ decks: 1, penetration: 85 }, 16, 1, false],
    [{ decks: 1, penetration: 85 }, 15, 1, true],
  ])('with %o, %i cards left and %i seats, is due a shuffle: %s', (rules, left, seats, due) => {
    expect(isShuffleDue(blackjackSetup(rules).rules, left, seats)).toBe(due);
  });

  it('loses just the cards dealt, until the round after the cut card', () => {
    const setup = blackjackSetup({ decks: 2, penetration: 50 });
    let [wasCut, shuffles] = [false, 0];
    for (let seed = 0; seed < 60; seed++) {
      const { last, played, stages } = playThrough(setup, seed);
      expect(last.events[0].type === 'shuffle').toBe(wasCut);
      const start = wasCut ? fullShoe(2) : setup.carry.left;
      expect(sizeOf(played.carry.left)).toBe(sizeOf(start) - cardsIn(last));
      expect(frameOf(last).shoe.left).toBe(sizeOf(played.carry.left));
      for (const { question, events } of stages.slice(0, -1)) {
        const unseen = byPoints(start);
        for (const { card } of events.filter(({ card }) => card)) {
          unseen[card.rank === 'A' ? 9 : (Number(card.rank) || 10) - 2]--;
        }
        expect(question.position.left).toEqual(unseen);
      }
      shuffles += Number(wasCut);
      wasCut = last.events.some(({ type }) => type === 'cut');
      setup.carry = played.carry;
    }
    expect(shuffles).toBeGreaterThan(3);
  });

  it('goes on from a fresh one when a round empties it', () => {
    const setup = blackjackSetup({ decks: 1 }, Array(7).fill({}));
    const greedy = ({ legal }) => ['split', 'hit', 'decline'].find((move) => legal.includes(move));
    let seed = 0;
    while (!playThrough(setup, seed, greedy).stages.some((s) => s.question?.position.refilled))
      seed++;
    const { last, played } = playThrough(setup, seed, greedy);
    const at = last.events.findIndex(({ ranOut }) => ranOut);
    expect(cardsIn({ events: last.events.slice(0, at) })).toBe(52);
    expect(sizeOf(played.carry.left)).toBe(104 - cardsIn(last));
    expect(settlementOf(last).results).toHaveLength(7);
    for (const { position } of played.decisions) blackjack.checkPosition(position);
  });

  it('refuses a set card that it no longer holds', () => {
    expect(() => play('AS AS', '', { decks: 1 })).toThrow('none is left in the shoe');
  });
});
