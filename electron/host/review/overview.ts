/** Adds up a player's sums from each history file, oldest first. */
import { GRADES } from '#shared/advice.ts';
import { emptyBreakdown, PARTS } from '#shared/breakdown.ts';
import type { Overview, Streak } from '#shared/review.ts';
import { noDecisions, thin, type PlayerSums, type Point } from './sums.ts';

const CHART_POINTS = 800;
const TREND_STRETCHES = 10;
const FEWEST_IN_STRETCH = 10;

export function overviewOf(files: PlayerSums[], gaps: string[]): Overview {
  const outcomes = { win: 0, push: 0, lose: 0 };
  const [breakdown, decisions] = [emptyBreakdown(), noDecisions()];
  let [net, rebuys] = [0, 0];
  for (const sums of files) {
    net += sums.net;
    for (const part of PARTS) breakdown[part] += sums.breakdown[part];
    for (const grade of GRADES) decisions[grade] += sums.decisions[grade];
    for (const { kind, count } of sums.kinds) {
      const [, outcome] = kind;
      if (outcome) outcomes[outcome] += count;
      else rebuys += count;
    }
  }
  const points = joinPoints(files);
  return {
    ...{ outcomes, net, breakdown, rebuys, decisions, gaps },
    ...streaksOf(files.map(({ run }) => run).join('')),
    rounds: points.at(-1)?.rounds ?? 0,
    highest: points.reduce((highest, { bankroll }) => Math.max(highest, bankroll), 0),
    trend: trendOf(points),
    chart: thin(points, CHART_POINTS).map(({ rounds, bankroll, luck }) => {
      return { rounds, bankroll, evenLuck: bankroll - luck };
    }),
  };
}

/** Bankrolls are the recorded ones, so after a gap the line carries on from the true balance. */
function joinPoints(files: PlayerSums[]): Point[] {
  const joined: Point[] = [];
  for (const { points } of files) {
    const before = joined.at(-1);
    if (!before) joined.push(...points);
    else for (const point of points.slice(1)) joined.push(following(before, point));
  }
  return joined;
}

function following(before: Point, point: Point): Point {
  return {
    rounds: before.rounds + point.rounds,
    bankroll: point.bankroll,
    luck: before.luck + point.luck,
    decisions: before.decisions + point.decisions,
    best: before.best + point.best,
  };
}

function streaksOf(run: string): Pick<Overview, 'streak' | 'longest'> {
  const longest = { win: 0, lose: 0 };
  let streak: Streak | null = null;
  for (const letters of run.match(/w+|l+/g) ?? []) {
    streak = { outcome: letters.startsWith('w') ? 'win' : 'lose', length: letters.length };
    longest[streak.outcome] = Math.max(longest[streak.outcome], streak.length);
  }
  return { streak, longest };
}

/** The stretches hold about as many decisions each. */
function trendOf(points: Point[]): Overview['trend'] {
  const total = points.at(-1)?.decisions ?? 0;
  const stretches = Math.min(Math.floor(total / FEWEST_IN_STRETCH), TREND_STRETCHES);
  const trend: Overview['trend'] = [];
  let start = points[0] as Point;
  for (let stretch = 1; stretch <= stretches; stretch++) {
    const end = points.find(({ decisions }) => decisions * stretches >= total * stretch) as Point;
    if (end === start) continue;
    const share = (end.best - start.best) / (end.decisions - start.decisions);
    trend.push({ from: start.rounds + 1, to: end.rounds, share });
    start = end;
  }
  return trend;
}
