/** One player's share of one history file: all that the statistics, chart and paging need of it. */
import { GRADES, isCostly, type Grade } from '#shared/advice.ts';
import { emptyBreakdown, PARTS, type Breakdown } from '#shared/breakdown.ts';
import type { HistoryFilter, HistoryRow } from '#shared/review.ts';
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

export interface PlayerSums {
  playerId: string;
  kinds: { kind: Kind; count: number }[];
  net: number;
  breakdown: Breakdown;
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
  if (row.type !== 'round') return [null, null, false];
  return [row.game, row.outcome, row.worst !== null && isCostly(row.worst)];
}

export function passes([game, outcome, hasMistake]: Kind, filter: HistoryFilter): boolean {
  return (
    (filter.game ?? game) === game &&
    (filter.outcome ?? outcome) === outcome &&
    (hasMistake || !filter.mistakesOnly)
  );
}

export function countPassing({ kinds }: PlayerSums, filter: HistoryFilter): number {
  return kinds.reduce((sum, { kind, count }) => sum + (passes(kind, filter) ? count : 0), 0);
}

export function sumPlayers(rows: Graded[]): PlayerSums[] {
  const players = new Map<string, PlayerSums>();
  for (const graded of rows) {
    const sums = players.get(graded.playerId) ?? startSums(graded);
    players.set(graded.playerId, sums);
    add(sums, graded);
  }
  return [...players.values()].map((sums) => ({
    ...sums,
    points: thin(sums.points, POINTS_PER_FILE),
  }));
}

function startSums({ playerId, row }: Graded): PlayerSums {
  const points = [{ rounds: 0, bankroll: row.bankroll - row.net, luck: 0, decisions: 0, best: 0 }];
  return {
    playerId,
    kinds: [],
    net: 0,
    breakdown: emptyBreakdown(),
    decisions: noDecisions(),
    run: '',
    points,
  };
}

function add(sums: PlayerSums, { row, breakdown, best, misplays }: Graded): void {
  const kind = kindOf(row);
  const known = sums.kinds.find((other) => other.kind.every((value, at) => value === kind[at]));
  if (known) known.count++;
  else sums.kinds.push({ kind, count: 1 });
  if (row.type === 'round') {
    sums.net += row.net;
    if (row.outcome !== 'push') sums.run += row.outcome.charAt(0);
  }
  for (const part of PARTS) sums.breakdown[part] += breakdown[part];
  sums.decisions.best += best;
  for (const { grade } of misplays) sums.decisions[grade]++;
  const last = sums.points.at(-1) as Point;
  sums.points.push({
    rounds: last.rounds + Number(row.type === 'round'),
    bankroll: row.bankroll,
    luck: sums.breakdown.luck,
    decisions: last.decisions + best + misplays.length,
    best: sums.decisions.best,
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
