/** One player's share of one history file: all that the statistics, chart and paging need of it. */
import { GRADES, isCostly, type Grade } from '#shared/advice.ts';
import { noSplit, PARTS } from '#shared/review.ts';
import type { HistoryFilter, HistoryRow, Split } from '#shared/review.ts';
import type { Graded } from './grade.ts';

const POINTS_PER_FILE = 240;

/** What the filters can tell apart. A rebuy has neither game nor outcome. */
type Kind = [game: HistoryFilter['game'], outcome: HistoryFilter['outcome'], hasMistake: boolean];

/** All but the bankroll are running sums, so that leaving points out loses nothing from the rest. */
export interface Point {
  rounds: number;
  bankroll: number;
  luck: number;
  decisions: number;
  best: number;
}

export interface Tally {
  playerId: string;
  kinds: { kind: Kind; count: number }[];
  net: number;
  split: Split;
  decisions: Record<Grade, number>;
  /** A "w" or an "l" for each round that was won or lost. */
  run: string;
  /** From before the first row to after the last. */
  points: Point[];
}

export function noDecisions(): Record<Grade, number> {
  return Object.fromEntries(GRADES.map((grade) => [grade, 0])) as Record<Grade, number>;
}

export function kindOf(row: HistoryRow): Kind {
  if (row.type === 'rebuy') return [null, null, false];
  return [row.game, row.outcome, row.worst !== null && isCostly(row.worst)];
}

export function passes([game, outcome, hasMistake]: Kind, filter: HistoryFilter): boolean {
  return (
    (filter.game ?? game) === game &&
    (filter.outcome ?? outcome) === outcome &&
    (hasMistake || !filter.mistakesOnly)
  );
}

export function countPassing({ kinds }: Tally, filter: HistoryFilter): number {
  return kinds.reduce((sum, { kind, count }) => sum + (passes(kind, filter) ? count : 0), 0);
}

export function tallyPlayers(rows: Graded[]): Tally[] {
  const tallies = new Map<string, Tally>();
  for (const graded of rows) {
    const tally = tallies.get(graded.playerId) ?? startTally(graded);
    tallies.set(graded.playerId, tally);
    add(tally, graded);
  }
  return [...tallies.values()].map((tally) => ({
    ...tally,
    points: thin(tally.points, POINTS_PER_FILE),
  }));
}

function startTally({ playerId, row }: Graded): Tally {
  const points = [{ rounds: 0, bankroll: row.bankroll - row.net, luck: 0, decisions: 0, best: 0 }];
  return {
    playerId,
    kinds: [],
    net: 0,
    split: noSplit(),
    decisions: noDecisions(),
    run: '',
    points,
  };
}

function add(tally: Tally, { row, split, best, slips }: Graded): void {
  const kind = kindOf(row);
  const known = tally.kinds.find((other) => other.kind.every((value, at) => value === kind[at]));
  if (known) known.count++;
  else tally.kinds.push({ kind, count: 1 });
  if (row.type === 'round') {
    tally.net += row.net;
    if (row.outcome !== 'push') tally.run += row.outcome.charAt(0);
  }
  for (const part of PARTS) tally.split[part] += split[part];
  tally.decisions.best += best;
  for (const { grade } of slips) tally.decisions[grade]++;
  const last = tally.points.at(-1) as Point;
  tally.points.push({
    rounds: last.rounds + Number(row.type === 'round'),
    bankroll: row.bankroll,
    luck: tally.split.luck,
    decisions: last.decisions + best + slips.length,
    best: tally.decisions.best,
  });
}

/** Keeps both ends and, from each stretch between them, the lowest bankroll and the highest. */
export function thin(points: Point[], most: number): Point[] {
  if (points.length <= most) return points;
  const kept = new Set([points[0], points.at(-1)]);
  const stretch = Math.ceil(points.length / (most / 2 - 1));
  for (let start = 0; start < points.length; start += stretch) {
    const sorted = points.slice(start, start + stretch).sort((a, b) => a.bankroll - b.bankroll);
    kept.add(sorted[0]).add(sorted.at(-1));
  }
  return points.filter((point) => kept.has(point));
}
