/** What every game's frame has: whose turn it is, and where the money lies. */
import type { ExplainedResult, Holder, Setup } from './round.ts';

export interface TableFrame {
  turn: Holder | null;
  /** Known once every card has landed. */
  results: ExplainedResult[] | null;
  /** The chips are on their way, and `cash` has yet to change. */
  paying: boolean;
  cash: number[];
}

export function firstFrame({ seats }: Setup): TableFrame {
  return { turn: null, results: null, paying: false, cash: seats.map(({ cash }) => cash) };
}

export function showResults(frame: TableFrame, results: ExplainedResult[], paying: boolean): void {
  Object.assign(frame, { turn: null, results, paying });
  if (!paying) frame.cash = results.map(({ cash }) => cash);
}
