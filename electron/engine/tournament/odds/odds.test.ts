import { describe, expect, it } from 'vitest';
import type { Rank } from '#shared/cards.ts';
import type { Game, Layout, Rules } from '#shared/game.ts';
import type { Race, Runner } from '#shared/winning.ts';
import { say } from '#shared/words/say.ts';
import { Coach } from '../../coach.ts';
import { engineOf, ENGINES } from '../../games/registry.ts';
import { LIMITS } from '../../money.ts';

const coach = new Coach(ENGINES);

/** Each seat is `chips:bet:total`, as far as it has got. */
function raceOf(game: Game, seats: string, roundsLeft = 1, house = {}): Race {
  const runners = seats.split(' ').map((seat, at): Runner => {
    const [chips = 0, bet = null, total] = seat.split(':').map(Number);
    return { name: 'ABCDEFG'.charAt(at), chips, bet, total };
  });
  const rules = { ...engineOf(game).rulebook.defaults, ...house } as Rules;
  return { game, rules, limits: LIMITS, roundsLeft, runners };
}

/** The cards are `hand/up/seen`. It is the turn of the first seat with no total. */
function adviseMove(race: Race, cards: string, step = 'play') {
  const [hand, [up] = [], seen = []] = cards.split('/').map((part) => part.split(',') as Rank[]);
  const layout = { ...race.rules, rules: race.rules, hand, up, seen, step, afterSplit: false };
  const position = engineOf(race.game).positionOf(layout as Layout);
  const seat = race.runners.findIndex(({ total }) => total === undefined);
  return coach.adviseMove(race, { seat, position });
}

describe('the last seat in the last round', () => {
  it.each([
    ['blackjack', '1100:100:20 900:200', '10,9/6/10,10', [0, 0.004313004, 0.132980504]],
    ['blackjack', '1100:300:18 1000:300', '10,3/10/10,8', [0, 0.167337271, 0.295484502]],
    [
      'blackjack',
      '1000:300:19 1150:50:24 1200:100',
      '10,7/9/10,9,10,6,8',
      [0.381442205, 0.389546518, 0.245161546],
    ],
    ['goldduke', '1000:300:20 950:300', '10,9/7/10,10', [0, 0.137897042]],
  ] as const)('is exact in %s at %s', (game, seats, cards, chances) => {
    const { choices, best } = adviseMove(raceOf(game, seats), cards);
    expect(choices.map(({ chance }) => chance)).toEqual(
      chances.map((it) => expect.closeTo(it, 8.7)),
    );
    expect(choices.map(({ error }) => error)).toEqual(chances.map(() => 0));
    expect(best.chance).toBe(Math.max(...choices.map(({ chance }) => chance)));
  });
});

describe('a move', () => {
  it.each([
    ['1100:100:20 900:200', '10,9/6', 'Double. The chart says “Stand”, but that cannot catch A.'],
    ['1000:300:25 750:100', '10,2/7', 'Hit. It gives the best chance of first place: '],
    ['2000:10:20 500:100', '10,9/6', 'Stand. First place is out of reach, so play by the chart.'],
    ['500:10:20 2000:100', '6,5/6', 'Double. First place is then certain.'],
    [
      '1000:100:25 1050:100',
      '6,5/6',
      'The chart says “Double”, but this makes first place certain.',
    ],
    ['1000:200 1100:150', '5,4/8', 'but that wins too little to pass B if you both win.'],
  ])('at %s with %s has its reason', (seats, cards, reason) => {
    expect(say(adviseMove(raceOf('blackjack', seats), cards).reason)).toContain(reason);
  });

  it('is graded by the chance that it gives up', () => {
    const { choices } = adviseMove(raceOf('blackjack', '1100:100:20 900:200'), '10,9/6/10,10');
    expect(choices.map(({ grade }) => grade)).toEqual(['blunder', 'blunder', 'best']);
    expect(choices[0].cost).toBeCloseTo(0.132980504, 8);
  });

  it('is judged by the share that it gives up of a small chance', () => {
    const { best, choices } = adviseMove(raceOf('goldduke', '500:200 1200:50', 3), '10,Q,3/7');
    expect(best.chance).toBeLessThan(0.1);
    expect(choices.map(({ grade }) => grade)).toEqual(['best', 'blunder']);
  });

  it.each([
    ['100:100 3000:10', 2],
    ['2000:10:20 500:100', 1],
    ['500:10:20 2000:100', 1],
    ['1000:10 1000:10', 12],
  ])('is not called right for hitting 20 at %s, though it is not marked down', (seats, left) => {
    const [stand, hit] = adviseMove(raceOf('blackjack', seats, left), '10,K/6').choices;
    expect([stand.isUnclear, hit.isUnclear, hit.cost]).toEqual([undefined, true, 0]);
  });

  it('shares a tie for first equally', () => {
    // Standing on 16 leaves 900 each, unless the dealer busts.
    const race = raceOf('goldduke', '1000:100:16 1000:100:16 1000:100');
    expect(adviseMove(race, '10,6/10').choices[0].chance).toBeCloseTo(1 / 3, 9);
  });

  it('is the chart’s, and nothing is marked down, where the chances cannot be told apart', () => {
    const race = raceOf('goldduke', '1000:10 1000:10 1000:10', 12);
    const { best, chart, choices } = adviseMove(race, '10,8/10');
    expect(best.answer).toBe(chart);
    expect(choices.map(({ grade }) => grade)).toEqual(['best', 'best']);
    expect(best.error).toBeGreaterThan(0);
  });

  it('may be a split, where a double would bust, and its chance is an estimate', () => {
    const { best } = adviseMove(raceOf('blackjack', '1100:100:19 900:200'), '10,10/6');
    expect(best).toMatchObject({ answer: 'split', error: expect.toSatisfy((it) => it > 0) });
  });

  it('is never one that the chips do not cover', () => {
    const { choices } = adviseMove(raceOf('blackjack', '500:100:19 350:200'), '8,8/6');
    expect(choices.map(({ answer }) => answer)).toEqual(['stand', 'hit']);
  });

  it('may be a surrender that keeps the lead, or even money that takes it', () => {
    const surrender = raceOf('blackjack', '1000:100:25 1000:150', 1, { surrender: true });
    expect(adviseMove(surrender, '10,9/6').best).toMatchObject({ answer: 'surrender', error: 0 });
    const evenMoney = adviseMove(raceOf('blackjack', '1000:300 1100:10'), 'A,K/A', 'insurance');
    expect(evenMoney.best).toMatchObject({ answer: 'insure', chance: expect.closeTo(1, 9) });
  });
});

describe('a bet', () => {
  it.each([
    ['goldduke', '1000:300 1100', [201, 300], 'If you both win, you still lead.'],
    [
      'goldduke',
      '1100:300 1000',
      [10, 199],
      'You hold back more than A: if you both lose your bets, you lead.',
    ],
    ['goldduke', '1100:100 850', [160, 300], 'If you win and A loses 100, you take the lead.'],
    [
      'blackjack',
      '1100:100 900',
      [160, 300],
      'If you both win, you are level with A. A blackjack, double or split could change that.',
    ],
    ['goldduke', '1000:100 1500', [10, 10], 'Even if you lose and A wins, you still lead.'],
  ] as const)('in the last round of %s at %s', (game, seats, [least, most], why) => {
    const { best, reason } = coach.adviseBet(raceOf(game, seats));
    expect(best.bet).toSatisfy((bet) => bet >= least && bet <= most);
    expect(say(reason)).toBe(`Bet ${best.bet}. ${why}`);
  });

  it.each([
    ['blackjack', '610:300 1110', 1, /^Bet 110\. If you both win, you still lead\.$/],
    ['blackjack', '1290:170 1420', 1, /^Bet 220\. .* lead\. Only a split could/],
    ['goldduke', '1000:300 1290:20 400', 1, /^Bet 300\. First place is out of reach/],
    ['goldduke', '1000 1000 1000', 5, /the smallest bet \d|no other bet is clearly better/],
  ] as const)('in %s at %s with %i left says why it is that size', (game, seats, left, why) => {
    expect(say(coach.adviseBet(raceOf(game, seats, left)).reason)).toMatch(why);
  });

  it('is graded without changing the advice', () => {
    const race = raceOf('goldduke', '1000:300 1100');
    const { given, ...advice } = coach.adviseBet(race, 10);
    expect(advice).toEqual(new Coach(ENGINES).adviseBet(race));
    expect(given).toMatchObject({ bet: 10, grade: 'blunder' });
    expect(coach.adviseBet(race, 250).given).toMatchObject({ cost: 0, grade: 'best' });
  });
});

it('the chances of seven seats over twenty rounds add up to 1, and follow the chips', () => {
  const chances = coach.firstPlaces(raceOf('blackjack', '400 1000 1000 1000 1000 1000 2500', 20));
  const [last, ...others] = chances.map(({ chance }) => chance);
  expect(others.reduce((sum, chance) => sum + chance, last)).toBeCloseTo(1, 9);
  expect([Math.min(last, ...others), Math.max(...others)]).toEqual([last, others.at(-1)]);
});

it.each([
  ['1000', 1, 'A tournament has from 2 to 7 players, and this has 1.'],
  ['1000 1000', 0, 'The rounds left are a whole number from 1 to 100, not 0.'],
  ['5 1000', 1, 'A needs at least 10 chips to play, and cannot have 5.'],
  ['200:250 1000', 1, 'A can stake from 10 to 200 chips, not 250.'],
  ['1000:100:20 1000', 1, 'A cannot have a total before the cards are dealt.'],
  ['1000:100 1000:100', 1, 'Every bet is placed already.'],
])('a bet at %s with %i rounds left is refused', (seats, roundsLeft, why) => {
  expect(() => coach.adviseBet(raceOf('goldduke', seats, roundsLeft))).toThrow(why);
});
