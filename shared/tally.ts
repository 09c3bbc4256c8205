/** A simulation's results by a key that the game gives, such as the count before the deal. */

/** The rounds that began at one key. Any bet's figures follow from these, with no new rounds. */
export interface TallyRow {
  key: number;
  rounds: number;
  /** The sum of those rounds' gains for a bet of 1, and the sum of their squares. */
  gain: number;
  squares: number;
}

export interface Tally {
  rounds: number;
  /** One for each key that was met, from the lowest. */
  rows: TallyRow[];
}

/** The window's tally, which grows for as long as it is wanted. */
export interface GrowingTally extends Tally {
  /** From 0 to 1, when it is finished. */
  progress: number;
}

export const NO_TALLY: Tally = { rounds: 0, rows: [] };

export function addTallies(first: Tally, second: Tally): Tally {
  const sums = new Map(first.rows.map((row) => [row.key, row]));
  for (const row of second.rows) {
    const sum = { ...row };
    for (const part of ['rounds', 'gain', 'squares'] as const) {
      sum[part] += sums.get(row.key)?.[part] ?? 0;
    }
    sums.set(row.key, sum);
  }
  const rows = [...sums.values()].sort((lower, higher) => lower.key - higher.key);
  return { rounds: first.rounds + second.rounds, rows };
}
