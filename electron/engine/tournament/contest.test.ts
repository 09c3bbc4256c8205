import { expect, test } from 'vitest';
import { ENGINES, RULEBOOK } from '../games/registry.ts';
import * as betting from './betting.ts';
import * as rules from './contest.ts';

function open(game, count, length) {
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
    limits: RULEBOOK.bet,
    format: RULEBOOK.games[game].tournament,
    length,
    entrants,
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

test('a tie for first plays on, and a tie for second does not', () => {
  const contest = open('goldduke', 3, 1);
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
  for (let round = 0; round < 3; round++) win(contest, Math.max(...rules.nextSeated(contest)));
  expect([rules.winnerOf(contest), rules.placesOf(contest)]).toEqual([2, [3, 2, 1]]);
});

// The second seat bets, after the first has bet 100. Each case is its chips, the first's, and the rounds left.
test.each([
  ['SHOWY', [1100, 1000, 9], 300],
  ['SHOWY', [900, 1000, 9], 100],
  ['SHOWY', [45, 1000, 9], 40],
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
