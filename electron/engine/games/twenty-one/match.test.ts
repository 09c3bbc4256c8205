import { describe, expect, it } from 'vitest';
import { duelWording } from '#shared/games/twenty-one/wording.ts';
import { withReasons } from '#shared/round.ts';
import { SetDeal } from '#engine/random.ts';
import { randomFrom } from '#engine/testing/rounds.ts';
import { DuelAdapter } from '../../../library/duel-adapter.ts';
import sample from '../../testing/sample-game.json';
import { stackedCards } from './rules.ts';
import { AdultPlayer, YouthPlayer } from './player.ts';

/** Plays turns that are written as the sample game writes them. */
function matchOf(turns, { mode = 'hd', lead, ages = [], cash = [] } = {}) {
  const extras = (turn) => [turn.extraDependent, turn.extraAttack];
  const cards = turns.flatMap((turn) => [...turn.dependent, ...turn.attack, ...extras(turn)]);
  const answers = turns.flatMap((turn) => [
    { dependent: turn.dependent.length, attack: turn.attack.length },
    ...extras(turn).map((card) => (card ? 1 : 0)),
  ]);
  const [asked, events] = [[], []];
  const adapter = new DuelAdapter(mode);
  const seats = [0, 1].map((seat) => ({
    player: adapter.createPlayer(sample.players[seat].name, ages[seat]),
    decide: (position) => answers[asked.push({ seat, ...position }) - 1],
  }));
  cash.forEach((amount, seat) => seats[seat].player.removeCash(1000 - amount));
  const draw = stackedCards(randomFrom(1), new SetDeal(cards.filter(Boolean).map(String)));
  const match = adapter.startMatch(seats, draw, { lead, onEvent: (event) => events.push(event) });
  return { match, asked, events };
}

const turn = (attack, dependent = [], more = {}) => ({ attack, dependent, ...more });

it('reproduces the sample game', () => {
  const { match, asked } = matchOf(
    sample.rounds.flatMap(({ turns }) => turns),
    sample,
  );
  for (const { bet, winner, cash, turns } of sample.rounds) {
    expect(match.winner).toBeNull();
    const results = match.playRound(bet);
    const openings = asked.filter(({ step }) => step === 'dependent').slice(-2);
    expect(openings.map(({ total }) => total / 1000)).toEqual(turns.map(({ opening }) => opening));
    expect(results.map(({ total }) => total / 1000)).toEqual(turns.map(({ total }) => total));
    expect(results.map((result) => result.cash)).toEqual(cash);
    const won = results.findIndex(({ outcome }) => outcome === 'win');
    expect(sample.players[won]?.name ?? null).toBe(winner);
  }
  expect(sample.rounds.at(-1).cash).toEqual([2100, -100]);
  expect(match.winner).toBe(0);
  expect(() => match.playRound(10)).toThrow('The match is over.');
});

describe('a round', () => {
  it.each([
    ['exactly 21.000', turn([7.1, 7.2, 6.7]), turn([15, 5.999]), 50, '21 beats 20.999'],
    ['21.001', turn([15, 6.001]), turn([1]), -50, '21.001 is over 21'],
    [
      'a follower who is over',
      turn([], [5]),
      turn([15, 6.001]),
      50,
      'Opponent is over with 21.001',
    ],
    ['negative totals', turn([1.383], [3]), turn([], [2]), 50, '−1.617 beats −2'],
    ['no cards against a negative', turn([], [1]), turn([]), -50, '−1 loses to 0'],
    ['no cards at all', turn([]), turn([]), 0, 'Both 0'],
    ['a tie', turn([9.1, 9.1]), turn([15, 5.2], [2]), 0, 'Both 18.2'],
    ['both over', turn([15, 15]), turn([11, 11]), 0, 'Both over 21'],
    ['a rescue', turn([15, 8], [], { extraDependent: 2 }), turn([15]), 50, '21 beats 15'],
    ['a last card too many', turn([15], [], { extraAttack: 7 }), turn([]), -50, '22 is over 21'],
  ])('with %s', (_, first, second, net, reason) => {
    const { match, events } = matchOf([first, second]);
    expect(match.playRound(50).map(({ cash }) => cash)).toEqual([1000 + net, 1000 - net]);
    expect(withReasons(events.at(-1), duelWording.reason)[0]).toMatchObject({ net, reason });
  });

  it('asks three steps of each, and shows the follower the leader’s total, even over 21', () => {
    const { match, asked } = matchOf([turn([15, 15]), turn([3])], { ages: ['adult', 'youth'] });
    match.playRound(10);
    expect(asked.map(({ step, me, total, against }) => [step, me, total, against])).toEqual([
      ['opening', 'adult', 0, null],
      ['dependent', 'adult', 30000, null],
      ['attack', 'adult', 30000, null],
      ['opening', 'youth', 0, 30000],
      ['dependent', 'youth', 3000, 30000],
      ['attack', 'youth', 3000, 30000],
    ]);
  });

  it.each([9, 301, 12.5])('refuses a bet of %d', (bet) => {
    expect(() => matchOf([]).match.playRound(bet)).toThrow(/bet/);
  });

  it.each([
    ['regular', 'adult', turn([7.5])],
    ['hd', 'youth', turn([10.001])],
    ['hd', 'adult', turn([0.999])],
    ['hd', 'adult', turn([], [2.5])],
    ['regular', 'adult', turn([], [6])],
  ])('in %s mode gives a %s no card outside its range', (mode, age, first) => {
    expect(() => matchOf([first], { mode, ages: [age] }).match.playRound(10)).toThrow(
      'cannot be drawn',
    );
  });
});

describe('a match', () => {
  it.each([
    [undefined, [0, 1, 0]],
    ['alternate', [0, 1, 0]],
    ['first', [0, 0, 0]],
  ])('under the lead rule %s is led by %j', (lead, leaders) => {
    const { match, asked } = matchOf(Array(6).fill(turn([])), { lead });
    leaders.forEach(() => match.playRound(10));
    const opened = asked.filter(({ step, against }) => step === 'opening' && against === null);
    expect(opened.map(({ seat }) => seat)).toEqual(leaders);
  });

  it.each([
    [51, null],
    [50, 1],
    [5, 1],
  ])('after a player with $%i loses $50 has the winner %s', (cash, winner) => {
    const { match } = matchOf([turn([]), turn([2])], { cash: [cash] });
    expect(match.playRound(50)[0].cash).toBe(cash - 50);
    expect(match.winner).toBe(winner);
  });
});

describe('the adapter', () => {
  it('creates Adults unless told otherwise', () => {
    const adapter = new DuelAdapter('regular');
    expect(adapter.createPlayer('Noah')).toBeInstanceOf(AdultPlayer);
    expect(adapter.createPlayer('Noah', 'youth')).toBeInstanceOf(YouthPlayer);
  });

  it('knows two modes', () => {
    expect(() => new DuelAdapter('4k')).toThrow('regular or hd');
  });
});
