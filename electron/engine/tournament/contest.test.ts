import { expect, test } from 'vitest';
import { ENGINES, RULEBOOK } from '../games/registry.ts';
import * as betting from './betting.ts';
import * as rules from './contest.ts';

function open(game, count, length, terms = {}) {
  const { defaults, roles } = RULEBOOK.games[game];
  const person = (_, at) => ({
    name: `P${at}`,
    playerId: `p${at}`,
    computer: null,
    role: roles[0],
  });
  const entrants = Array.from({ length: count }, person);
  return rules.openContest(ENGINES[game], {
    game,
    rules: defaults,
    ...rules.HOUSE_TERMS,
    format: RULEBOOK.games[game].tournament,
    length,
    entrants,
    ...terms,
  });
}

/** A round that leaves the entrants with these chips. */
function settle(contest, chips) {
  const results = rules.nextSeated(contest).map((entrant) => {
    const net = chips[entrant] - contest.entrants[entrant].chips;
    return { bet: Math.abs(net), net, cash: chips[entrant] };
  });
  rules.scoreRound(ENGINES[contest.game], contest, results, contest.carry);
}

/** A round of the next meeting, which this entrant wins. */
function win(contest, winner) {
  const results = rules
    .nextSeated(contest)
    .map((entrant) => ({ outcome: entrant === winner ? 'win' : 'lose' }));
  rules.scoreRound(ENGINES[contest.game], contest, results, contest.carry);
}

test('only those who tie for first play off, and the others stay behind them on any score', () => {
  const contest = open('goldduke', 4, 1);
  settle(contest, [970, 970, 950, 970]);
  expect(rules.nextSeated(contest)).toEqual([1, 3, 0]);
  settle(contest, [700, 900, 950, 900]);
  expect(rules.nextSeated(contest)).toEqual([3, 1]);
  settle(contest, [700, 600, 950, 650]);
  expect([rules.winnerOf(contest), rules.placesOf(contest)]).toEqual([3, [3, 2, 4, 1]]);
  expect(rules.tieOf(contest)).toEqual({ entrants: [0, 1, 3], score: 970 });
});

test('a tie before the last round, or for second place, is not played off', () => {
  const contest = open('goldduke', 3, 2);
  settle(contest, [1100, 1100, 900]);
  expect(rules.nextSeated(contest)).toEqual([1, 2, 0]);
  settle(contest, [1000, 1200, 1000]);
  expect([rules.winnerOf(contest), rules.tieOf(contest)]).toEqual([1, null]);
});

test('under the terms of format 2, everyone plays on after a tie for first', () => {
  const contest = open('goldduke', 3, 1, { playOff: 'all' });
  settle(contest, [1100, 1100, 900]);
  expect([rules.isOver(contest), rules.placesOf(contest)]).toEqual([false, [1, 1, 3]]);
  settle(contest, [1000, 1200, 1000]);
  expect([rules.winnerOf(contest), rules.placesOf(contest)]).toEqual([1, [2, 1, 2]]);
});

test.each(['goldduke', 'blackjack'])(
  'in %s, whoever cannot bet is out, and the last one in wins',
  (game) => {
    const contest = open(game, 3, 20);
    settle(contest, [10, 5, 700]);
    expect(rules.nextSeated(contest)).toEqual([2, 0]);
    settle(contest, [0, 5, 400]);
    expect([rules.winnerOf(contest), rules.placesOf(contest)]).toEqual([2, [2, 3, 1]]);
  },
);

test.each([2, 3, 4, 5, 6, 7])('of %i duellists, everyone meets everyone once', (count) => {
  const pairs = open('twenty-one', count, 3).meetings.map(({ entrants }) =>
    entrants.toSorted().join(),
  );
  expect(pairs).toHaveLength((count * (count - 1)) / 2);
  expect(new Set(pairs).size).toBe(pairs.length);
});

test('a draw wins no round, and duellists who beat each other in a ring play off', () => {
  const contest = open('twenty-one', 3, 3);
  rules.scoreRound(
    ENGINES[contest.game],
    contest,
    [{ outcome: 'push' }, { outcome: 'push' }],
    contest.carry,
  );
  for (let round = 0; round < 9; round++) {
    const [first, second] = rules.nextSeated(contest);
    win(contest, (first + 1) % 3 === second ? first : second);
  }
  expect([rules.isOver(contest), rules.placesOf(contest)]).toEqual([false, [1, 1, 1]]);
  expect(rules.tieOf(contest)).toEqual({ entrants: [0, 1, 2], score: 1 });
  for (let round = 0; round < 3; round++) win(contest, Math.max(...rules.nextSeated(contest)));
  expect([rules.winnerOf(contest), rules.placesOf(contest)]).toEqual([2, [3, 2, 1]]);
});

// The second seat bets, after the first has bet 100. Each case is its chips, the first's, and the rounds left.
test.each([
  ['SHOWY', [1100, 1000, 9], 300],
  ['SHOWY', [900, 1000, 9], 100],
  ['SHOWY', [45, 1000, 9], 45],
  ['SHADOWING', [1100, 1000, 9], 100],
  ['SHADOWING', [900, 1000, 9], 200],
  ['PATIENT', [900, 1000, 6], 10],
  ['PATIENT', [900, 1000, 5], 220],
  ['SHREWD', [950, 1000, 9], 170],
  ['SHREWD', [1020, 1000, 3], 10],
  ['SHREWD', [1020, 1000, 2], 100],
])('%s bets as its card says, at %j', (style, [own, other, left], bet) => {
  const contest = open('blackjack', 2, left);
  [contest.entrants[0].chips, contest.entrants[1].chips] = [other, own];
  expect(rules.betOf(ENGINES[contest.game], betting[style], contest, [100])).toBe(bet);
});
