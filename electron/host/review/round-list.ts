/** A player's rows that pass a filter, in its order. The sums say which files need opening. */
import { ROWS_PER_PAGE, type HistoryFilter, type ListPlace } from '#shared/history.ts';
import type { HistoryRow } from '#shared/review.ts';
import type { Share } from './shares.ts';
import { costOf, countPassing, kindOf, passes } from './sums.ts';

function costliestFirst(first: HistoryRow, second: HistoryRow): number {
  return costOf(second) - costOf(first) || second.line - first.line;
}

export class RoundList {
  readonly total: number;
  /** Newest first. */
  readonly #shares: (Share & { count: number })[];

  constructor(
    shares: Share[],
    private readonly filter: HistoryFilter,
  ) {
    this.#shares = shares
      .map((share) => ({ ...share, count: countPassing(share.sums, filter) }))
      .filter(({ count }) => count > 0)
      .reverse();
    this.total = this.#shares.reduce((sum, { count }) => sum + count, 0);
  }

  page(page: number): Promise<HistoryRow[]> {
    return this.#slice(page * ROWS_PER_PAGE, (page + 1) * ROWS_PER_PAGE);
  }

  /** The round need not pass the filter, as when it is chosen on the chart. */
  async placeOf(round: HistoryRow): Promise<ListPlace> {
    const isAbove = (row: HistoryRow): boolean =>
      this.filter.byCost ? costliestFirst(row, round) < 0 : row.line > round.line;
    let rank = 0;
    for (const [index, share] of this.#shares.entries()) {
      const older = this.#shares[index + 1];
      const mayBeAbove = this.filter.byCost
        ? share.sums.highestCost >= costOf(round)
        : share.lastLine > round.line;
      if (!this.filter.byCost && older && older.lastLine >= round.line) rank += share.count;
      else if (mayBeAbove) rank += (await this.#rowsOf(share)).filter(isAbove).length;
    }
    const near = await this.#slice(Math.max(rank - ROWS_PER_PAGE, 0), rank + ROWS_PER_PAGE);
    const others = near.filter(({ type, line }) => type === 'round' && line !== round.line);
    return {
      page: Math.floor(Math.max(Math.min(rank, this.total - 1), 0) / ROWS_PER_PAGE),
      above: others.findLast(isAbove)?.line ?? null,
      below: others.find((row) => !isAbove(row))?.line ?? null,
    };
  }

  async #slice(first: number, end: number): Promise<HistoryRow[]> {
    if (this.filter.byCost) return (await this.#costliest(end)).slice(first);
    const rows: HistoryRow[] = [];
    let before = 0;
    for (const share of this.#shares) {
      if (before < end && before + share.count > first) {
        rows.push(...(await this.#rowsOf(share)).slice(Math.max(first - before, 0), end - before));
      }
      before += share.count;
    }
    return rows;
  }

  async #costliest(count: number): Promise<HistoryRow[]> {
    let rows: HistoryRow[] = [];
    for (const share of this.#shares.toSorted((a, b) => b.sums.highestCost - a.sums.highestCost)) {
      const last = rows[count - 1];
      if (last && share.sums.highestCost < costOf(last)) break;
      rows = rows
        .concat(await this.#rowsOf(share))
        .sort(costliestFirst)
        .slice(0, count);
    }
    return rows;
  }

  /** Newest first. */
  async #rowsOf(share: Share): Promise<HistoryRow[]> {
    const rows = (await share.rows()).map(({ row }) => row);
    return rows.filter((row) => passes(kindOf(row), this.filter)).reverse();
  }
}
