/** Adds up a player's sums from each history file, oldest first. */
import { GRADES } from '#shared/advice.ts';
import { emptyBreakdown, PARTS } from '#shared/breakdown.ts';
import { TRANSFERS, type HistoryScope, type Overview, type Streak } from '#shared/history.ts';
import type { BetTally } from '#shared/history.ts';
import { addMoney } from '#shared/numbers.ts';
import { noBets, noDecisions, thin, type Point, type Sums } from './sums.ts';

const CHART_POINTS = 800;
const TREND_STRETCHES = 10;
const FEWEST_IN_STRETCH = 10;

export function overviewOf(
  files: Sums[],
  { game }: HistoryScope,
): Omit<Overview, 'isEmpty' | 'gaps'> {
  const outcomes = { win: 0, push: 0, lose: 0 };
  const transfers = { rebuy: 0, restart: 0, entry: 0, refund: 0, prize: 0 };
  const [breakdown, decisions, bets] = [emptyBreakdown(), noDecisions(), noBets()];
  let net = 0;
  for (const sums of files) {
    net = addMoney(net, sums.net);
    for (const kind of TRANSFERS) transfers[kind] = addMoney(transfers[kind], sums.transfers[kind]);
    for (const part of PARTS) breakdown[part] += sums.breakdown[part];
    for (const grade of GRADES) decisions[grade] += sums.decisions[grade];
    for (const part of Object.keys(bets) as (keyof BetTally)[]) bets[part] += sums.bets[part];
    for (const { kind, count } of sums.kinds) if (kind[0]) outcomes[kind[0]] += count;
  }
  const points = joinPoints(files, !game);
  // A fresh start can move the bankroll so far that all play beside it would be a flat line.
  const isRestarted = files.some((sums) => sums.transfers.restart !== 0);
  const charted = isRestarted ? winningsOf(points) : points;
  return {
    ...{ outcomes, net, transfers, breakdown, decisions, bets },
    ...streaksOf(files.map(({ run }) => run).join('')),
    rounds: outcomes.win + outcomes.push + outcomes.lose,
    satOut: files.reduce((sum, { satOut }) => sum + satOut, 0),
    cashRounds: points.at(-1)?.played ?? 0,
    bankroll: game ? null : bankrollOf(points),
    trend: trendOf(points),
    chartShows: game || isRestarted ? 'net' : 'bankroll',
    chart: thin(charted, CHART_POINTS).map(({ played, round, line, amount, luck }) => {
      return { played, round, line, amount, evenLuck: amount - luck };
    }),
  };
}

/** Bankrolls are the recorded ones, so after a gap the line carries on from the true balance. */
function joinPoints(files: Sums[], followsBankroll: boolean): Point[] {
  const joined: Point[] = [];
  for (const { points } of files) {
    const before = joined.at(-1);
    if (!before) joined.push(...points);
    else
      for (const point of points.slice(1)) joined.push(following(before, point, followsBankroll));
  }
  return joined;
}

function following(before: Point, point: Point, followsBankroll: boolean): Point {
  return {
    played: before.played + point.played,
    round: point.round || before.round,
    line: point.line ?? before.line,
    amount: addMoney(point.amount, followsBankroll ? 0 : before.amount),
    given: addMoney(before.given, point.given),
    luck: before.luck + point.luck,
    decisions: before.decisions + point.decisions,
    best: before.best + point.best,
  };
}

function winningsOf(points: Point[]): Point[] {
  const opening = points[0]?.amount ?? 0;
  return points.map((point) => ({
    ...point,
    amount: addMoney(point.amount, -opening - point.given),
  }));
}

function bankrollOf(points: Point[]): Overview['bankroll'] {
  const [first, last] = [points[0], points.at(-1)];
  if (!first || !last) return null;
  const highest = points.reduce((most, { amount }) => Math.max(most, amount), 0);
  return { opening: first.amount, closing: last.amount, highest };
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
    trend.push({ from: start.round + 1, to: end.round, share });
    start = end;
  }
  return trend;
}
