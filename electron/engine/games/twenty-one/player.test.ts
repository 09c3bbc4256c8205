import { describe, expect, it } from 'vitest';
import { AdultPlayer, YouthPlayer } from './player.ts';

function holding(player, attack, dependent) {
  player.replaceAttackCards(attack);
  player.replaceDependentCards(dependent);
  return player;
}

const stateOf = ({ name, cash, attackCards, dependentCards }) =>
  structuredClone({ name, cash, attackCards, dependentCards });

describe.each([
  ['youth', YouthPlayer],
  ['adult', AdultPlayer],
])('a %s player', (age, Kind) => {
  it('starts with no name, no cards and $1,000', () => {
    const player = new Kind();
    expect([player.age, player.name, player.total, player.cash]).toEqual([age, '', 0, 1000]);
    player.name = 'Noah';
    expect(player.name).toBe('Noah');
  });

  it('gains and loses cash, even below zero', () => {
    const player = new Kind();
    player.addCash(50);
    player.removeCash(1150);
    expect(player.cash).toBe(-100);
  });

  it('totals attack cards less dependent cards', () => {
    const player = holding(holding(new Kind(), [9000], [5000]), [6150, 2000], [2000]);
    player.addAttackCard(1001);
    player.addDependentCard(4000);
    expect([player.attackSum, player.dependentSum, player.total]).toEqual([9151, 6000, 3151]);
  });

  it('does not keep the lists that it is given', () => {
    const cards = [2000];
    const player = holding(new Kind(), cards, cards);
    player.addAttackCard(1000);
    player.addDependentCard(1000);
    expect(cards).toEqual([2000]);
  });

  it.each([
    ['copies', (original) => original.copy()],
    ['constructs', (original) => new Kind(original)],
    ['assigns', (original) => new Kind('Other').assign(original)],
  ])('%s without sharing state', (_, duplicate) => {
    const original = holding(new Kind('Noah'), [7000], [2000]);
    original.addCash(5);
    const before = stateOf(original);
    const twin = duplicate(original);
    expect(twin).toBeInstanceOf(Kind);
    expect(stateOf(twin)).toEqual(before);
    twin.addAttackCard(1000);
    twin.addDependentCard(1000);
    twin.removeCash(1);
    expect(stateOf(original)).toEqual(before);
  });

  it.each([
    [4999, [false, true, false]],
    [5000, [true, false, false]],
    [5001, [false, false, true]],
  ])('compares %i with 5000 by points', (total, expected) => {
    const player = holding(new Kind(), [total], []);
    const other = holding(new AdultPlayer('Other'), [7000], [2000]);
    expect([player.equals(other), player.isLessThan(other), player.isGreaterThan(other)]).toEqual(
      expected,
    );
    expect([player < other, player > other]).toEqual(expected.slice(1));
    expect('Hello, ' + other).toBe('Hello, Other');
  });
});
