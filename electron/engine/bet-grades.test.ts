import { expect, test } from 'vitest';
import { explainBet, explainCall, rampLines } from '#shared/games/bet-text.ts';
import { say } from '#shared/words/say.ts';
import { Coach } from './coach.ts';
import { DEFAULT_RULES } from './games/blackjack/rules.ts';
import { ENGINES } from './games/registry.ts';

const coach = new Coach(ENGINES);
const LIMITS = { lowest: 10, highest: 300 };
const RAMP = {
  steps: [
    { count: 1, bet: 20 },
    { count: 2, bet: 40 },
    { count: 3, bet: 100 },
  ],
  sitOutBelow: -1,
};

/** Six decks, less `decks` whole ones, and then less 2s to 6s or, below 0, tens and aces. */
function grade(bets, { decks = 0, running = 0, cash = 1000, system = 'hi-lo' } = {}) {
  const left = Array(52).fill(6 - decks);
  for (let card = 0; card < Math.abs(running); card++) {
    left[(running > 0 ? 0 : 8) + (card % 5) + 13 * (Math.floor(card / 5) % 4)]--;
  }
  const seat = { playerId: 'noah', cash, counting: { system, indices: null }, ramp: RAMP };
  const seats = bets.map((bet) => ({ ...seat, bet }));
  const table = { game: 'blackjack', rules: DEFAULT_RULES, stakes: 'dollars', limits: LIMITS };
  return coach.gradeBet({ ...table, carry: { left }, seats }, 0);
}

/** True counts of 1.9, which half a deck makes 1.6 or 2.2; of 4.9; and of −3.4. */
const ON_AN_EDGE = { decks: 2, running: 7 };
const RICH = { decks: 2, running: 18 };
const POOR = { decks: 2, running: -13 };

test.each([
  ['the ramp’s bet', [10], {}, 'best'],
  ['the table’s largest at a count of 0', [300], {}, 'blunder'],
  ['a bet that half a deck explains', [40], ON_AN_EDGE, 'best'],
  ['one that it does not', [100], ON_AN_EDGE, 'mistake'],
  ['nor the other way', [10], ON_AN_EDGE, 'mistake'],
  ['a little too much', [110], RICH, 'close'],
  ['sitting out a poor shoe', [0], POOR, 'best'],
  ['playing it', [10], POOR, 'mistake'],
  ['sitting out a rich one', [0], RICH, 'blunder'],
  ['sitting out while the house is ahead', [0], {}, 'close'],
  ['or in place of the minimum', [0], { decks: 2, running: 4 }, 'close'],
  ['all that the bankroll covers', [62], { ...RICH, cash: 62.5 }, 'best'],
  ['sitting out with too little to bet', [0], { ...RICH, cash: 5 }, 'best'],
  ['the ramp’s bet on each seat', [100, 100, 0], RICH, 'best'],
  ['or shared between them', [0, 50, 50], RICH, 'best'],
  ['but no more', [200, 200], RICH, 'mistake'],
  ['a rich shoe that is about to be shuffled', [100], { decks: 5, running: 10 }, 'blunder'],
  ['KO at its running count of 2', [40], { decks: 1, running: 18, system: 'ko' }, 'best'],
  ['KO, which has no estimate to excuse', [20], { decks: 1, running: 18, system: 'ko' }, 'mistake'],
])('%s', (_, bets, shoe, wanted) => {
  expect(grade(bets, shoe).grade).toBe(wanted);
});

test('a bet is valued at the count’s edge, and an overbet at a good count gains', () => {
  // From long simulations of this table: −0.40% off the top, and about half a point for each count.
  expect(grade([300]).gain).toBeCloseTo(290 * -0.00403, 2);
  expect(grade([100], RICH).call.edge).toBeCloseTo(0.021, 2);
  expect(say(explainBet(grade([300])))).toBe(
    'You bet $300, but the ramp bets $10 at a true count of 0. That costs $1.17 on average, and risks $290 more.',
  );
  expect(say(explainBet(grade([300], RICH), true))).toMatch(
    /^You bet \$300, but the ramp bets \$100\. That makes ruin likelier: \$200 more at risk, for only \$4\.\d\d on average\.$/,
  );
  expect(say(explainBet(grade([0], RICH)))).toMatch(/^You sat out, .* gives up \$2\.\d\d on/);
  expect(say(explainCall(grade([0], { ...RICH, cash: 62.5 })))).toBe(
    'Bet $62. The true count is +4. The ramp bets $100, which is more than you have.',
  );
});

test('a ramp is listed by the counts at which its bet changes', () => {
  const lines = (changes) => rampLines({ ...RAMP, ...changes }, LIMITS).map((it) => it.join(' '));
  expect(lines({}).slice(0, 3)).toEqual(['below −1 sit out', 'from −1 $10', 'from +1 $20']);
  expect(lines({ sitOutBelow: 2 })).toEqual(['below +2 sit out', 'from +2 $40', 'from +3 $100']);
  expect(lines({ sitOutBelow: null })[0]).toBe('below +1 $10');
  expect(lines({ sitOutBelow: null, steps: [{ count: 1, bet: 10 }] })).toEqual(['any count $10']);
});

test.each([
  [[300, 300], {}, /\$600 on 2 seats, but the ramp bets \$10 a seat\. .* risks \$580 more/],
  [[10, 10], RICH, /\$20 on 2 seats, but the ramp bets \$100 in all\./],
  [[300, 0], {}, /\$300, but the ramp bets \$10\. /],
  [[50, 50], POOR, /\$100 on 2 seats, but the ramp sits out\./],
])('bets of %j are told against the sum that they are measured from', (bets, shoe, told) => {
  expect(say(explainBet(grade(bets, shoe), true))).toMatch(told);
});
