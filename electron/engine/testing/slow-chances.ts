/** The slow solvers share nothing with the real ones, and state the rules for themselves. */
import { expect } from 'vitest';
import type { Chances } from '#shared/advice.ts';

const NAMES = ['win', 'push', 'lose', 'over'] as const;

export function surely(outcome: 'win' | 'push' | 'lose', over = false): Chances {
  return { win: 0, push: 0, lose: 0, over: over ? 1 : 0, [outcome]: 1 };
}

export function mean(list: Chances[], weights = list.map(() => 1)): Chances {
  const sum = { win: 0, push: 0, lose: 0, over: 0 };
  const whole = weights.reduce((total, weight) => total + weight, 0);
  list.forEach((chances, index) => {
    const share = weights[index]! / whole;
    sum.win += share * chances.win;
    sum.push += share * chances.push;
    sum.lose += share * chances.lose;
    sum.over += share * chances.over;
  });
  return sum;
}

export function gain({ win, lose }: Chances): number {
  return win - lose;
}

/** The first of those that are as good as any. */
export function best(list: Chances[]): Chances {
  const top = Math.max(...list.map(gain));
  return list.find((chances) => gain(chances) >= top - 1e-9)!;
}

export function memo<Args extends unknown[], Result>(work: (...args: Args) => Result) {
  const known = new Map<string, Result>();
  return (...args: Args): Result => {
    const key = args.join('|');
    if (!known.has(key)) known.set(key, work(...args));
    return known.get(key)!;
  };
}

export function expectSameChances(actual: Chances, expected: Chances, about: unknown): void {
  const gap = Math.max(...NAMES.map((name) => Math.abs(actual[name] - expected[name])));
  if (!(gap < 1e-10)) expect(actual, JSON.stringify(about)).toEqual(expected);
}
