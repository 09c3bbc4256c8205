import { MIN_BET } from '#engine/money.ts';
import type { KeyedSums } from '#engine/solver.ts';
import * as risk from '#shared/risk.ts';
import type { Summary } from './plan.ts';

/** The first player's results. They are whole numbers, so they add up the same in any order. */
export interface ResultSums {
  rounds: number;
  win: number;
  push: number;
  /** Of each round's net in dollars, and of its square. */
  net: bigint;
  squares: bigint;
  /** The simulation's, if it has one. */
  unit?: number;
  /** The same rounds by their keys, from a simulation that tallies them. */
  keyed?: KeyedSums[];
}

export const NO_ROUNDS: ResultSums = { rounds: 0, win: 0, push: 0, net: 0n, squares: 0n };

export function addSums(first: ResultSums, second: ResultSums): ResultSums {
  return {
    rounds: first.rounds + second.rounds,
    win: first.win + second.win,
    push: first.push + second.push,
    net: first.net + second.net,
    squares: first.squares + second.squares,
    ...(second.unit && { unit: second.unit }),
  };
}

/** Makes one row of all that have the same key. */
export function mergeKeyed(rows: KeyedSums[]): KeyedSums[] {
  const merged = new Map<number, KeyedSums>();
  for (const row of rows) {
    const sum = merged.get(row.key);
    if (!sum) merged.set(row.key, { ...row });
    else
      for (const part of ['rounds', 'win', 'push', 'net', 'squares'] as const)
        sum[part] += row[part];
  }
  return [...merged.values()];
}

/** What the rounds come to at the player's own bets. */
export function sumsOf(keyed: KeyedSums[]): ResultSums {
  const atTheirBets = keyed.map(({ bet, net, squares, ...counts }) => ({
    ...counts,
    net: BigInt(bet) * BigInt(net),
    squares: BigInt(bet) ** 2n * BigInt(squares),
  }));
  return { ...atTheirBets.reduce(addSums, NO_ROUNDS), keyed };
}

export function statisticsOf(sums: ResultSums): Pick<Summary, 'mean' | 'stderr' | 'shares'> {
  const { rounds, win, push, net, squares, unit = MIN_BET } = sums;
  const spread = Number(BigInt(rounds) * squares - net * net);
  return {
    mean: Number(net) / (rounds * unit),
    stderr: rounds > 1 ? Math.sqrt(spread / (rounds - 1)) / (rounds * unit) : 0,
    shares: { win: win / rounds, push: push / rounds, lose: (rounds - win - push) / rounds },
  };
}

/** What people plan with. Money is in smallest bets. */
type Sample = Pick<Summary, 'rounds' | 'mean' | 'stderr'>;

function varianceOf({ rounds, stderr }: Sample): number {
  return stderr ** 2 * rounds;
}

/** The gain over so many rounds and its standard deviation, if rounds are uncorrelated. */
export function gainOver(rounds: number, sample: Sample): { gain: number; deviation: number } {
  return { gain: rounds * sample.mean, deviation: Math.sqrt(rounds * varianceOf(sample)) };
}

/** The chance of ever losing the bankroll, in play without end at the same stakes. */
export function riskOfRuin(bankroll: number, sample: Sample): number {
  return risk.riskOfRuin({ mean: sample.mean, variance: varianceOf(sample) }, bankroll);
}
