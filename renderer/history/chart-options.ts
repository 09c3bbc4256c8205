import uPlot from 'uplot';
import type { ChartPoint } from '#shared/history.ts';
import { formatDollars } from '#shared/numbers.ts';

/** Rounds and dollars are whole, so the axes step by 1, 2, 5, 10 and so on. */
const WHOLE_STEPS = Array.from({ length: 12 }, (_, power) =>
  [1, 2, 5].map((step) => step * 10 ** power),
).flat();

/** In dollars. On a shorter axis, a few cents of luck would look like a fortune. */
const LEAST_SPAN = 20;

export function amountsShown(lowest: number, highest: number): uPlot.Range.MinMax {
  const missing = Math.max(0, LEAST_SPAN - (highest - lowest));
  return uPlot.rangeNum(lowest - missing / 2, highest + missing / 2, 0.1, true);
}

/** Along the axis. Money that moved between rounds has room of its own, or no line would reach it. */
export function placesOf(points: ChartPoint[]): number[] {
  return points.map(({ played }, index) => {
    const first = points.findIndex((point) => point.played === played);
    const last = points.findLastIndex((point) => point.played === played);
    return played + (index - first) / (last - first + 1);
  });
}

/** The axis spaces a player's rounds evenly, and names them by their numbers, as the list does. */
function roundAt(points: ChartPoint[], played: number): number | null {
  const after = points.find((point) => point.played >= played);
  if (!after?.line) return null;
  const before = points.findLast((point) => point.played <= played) ?? after;
  const isUnbroken = after.round - before.round === after.played - before.played;
  return isUnbroken ? before.round + played - before.played : after.round;
}

/** A canvas knows no CSS, so colours and sizes are read from the element that will hold it. */
export function chartOptions(
  box: HTMLElement,
  points: ChartPoint[],
  onPoint: (index: number | null) => void,
): uPlot.Options {
  const largest = Math.max(
    LEAST_SPAN,
    ...points.flatMap(({ amount, evenLuck }) => [amount, evenLuck].map(Math.abs)),
  );
  const widestLabel = formatDollars(-2 * largest, 0);
  const style = getComputedStyle(box);
  const token = (name: string): string => style.getPropertyValue(name);
  const em = parseFloat(style.fontSize);
  const print = Math.max(0.72 * em, parseFloat(token('--least')));
  const axis: uPlot.Axis = {
    stroke: token('--muted'),
    font: `${Math.round(print)}px ${token('--text')}`,
    incrs: WHOLE_STEPS,
    ticks: { show: false },
    gap: 0.4 * em,
  };
  const line = { points: { show: false }, width: 0.11 * em };
  return {
    width: box.clientWidth,
    height: box.clientHeight,
    padding: [0.5 * em, 1.4 * em, 0, 0],
    legend: { show: false },
    cursor: { y: false, drag: { x: false }, points: { size: 0.5 * em } },
    scales: { x: { time: false }, y: { range: (_, low, high) => amountsShown(low, high) } },
    axes: [
      {
        ...axis,
        size: 1.4 * em,
        space: 4.5 * em,
        grid: { show: false },
        values: (_, ticks) => ticks.map((played) => roundAt(points, played) ?? ''),
      },
      {
        ...axis,
        size: em + 0.64 * widestLabel.length * print,
        space: 2.2 * em,
        grid: { stroke: token('--line'), width: 1 },
        values: (_, amounts) => amounts.map((amount) => formatDollars(amount)),
      },
    ],
    series: [
      {},
      {
        ...line,
        stroke: token('--dependent'),
        dash: [0.35, 0.3].map((dash) => dash * em * devicePixelRatio),
      },
      { ...line, stroke: token('--gold') },
    ],
    hooks: { setCursor: [({ cursor }) => onPoint(cursor.idx ?? null)] },
  };
}
