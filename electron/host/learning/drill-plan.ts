/** What a drill will ask, in order. Each hand is dealt only when its turn comes. */
import type { Chart } from '#engine/charts/chart.ts';
import { byLot } from '#engine/charts/pick.ts';
import { engineOf } from '#engine/games/registry.ts';
import type { Random } from '#engine/random.ts';
import { placeKey, type ChartedCell, type Place } from '#shared/chart.ts';
import { SOLVES_NEEDED, type DrillChoice, type Puzzle } from '#shared/drills.ts';
import { Refusal } from '#shared/refusal.ts';
import { msg } from '#shared/words/say.ts';
import type { Mistake } from '../review/mistakes.ts';
import type { Practised } from '../saves/progress.ts';

const DRILL_LENGTH = 12;
/** The most hands that go to cells missed in earlier drills. */
const MOST_RETURNING = 4;
/** How much likelier a cell is to be asked where the chart's move changes. */
const EDGE_WEIGHT = 6;
/** Without some hands that keep to the chart, the answer would always be "the other one". */
const PLAIN_ONE_IN = 3;

/** What has a `key` is remembered from drill to drill, with its `streak` of right answers. */
export type Planned =
  | { kind: 'cell'; place: Place; key: string; streak: number }
  | { kind: 'mistake'; mistake: Mistake; key: string; streak: number }
  | { kind: 'replayed'; puzzle: Puzzle }
  | { kind: 'exception' | 'no-exception' | 'index' };

/** The costly before the close, and then by what each has cost in all. */
export function planMistakes(mistakes: Mistake[], record: Practised[]): Planned[] {
  const practised = new Map(record.map((entry) => [entry.key, entry]));
  const streakOf = ({ key, line }: Mistake): number => {
    const entry = practised.get(key);
    // Going wrong again at the table undoes what was learnt.
    return entry && line <= entry.lines ? entry.streak : 0;
  };
  const open = mistakes
    .filter((mistake) => streakOf(mistake) < SOLVES_NEEDED)
    .sort((a, b) => Number(b.isCostly) - Number(a.isCostly) || b.cost - a.cost)
    .slice(0, DRILL_LENGTH)
    .map((mistake) => ({
      ...{ kind: 'mistake' as const, mistake },
      ...{ key: mistake.key, streak: streakOf(mistake) },
    }));
  const needingMore = open.filter(({ streak }) => streak + 1 < SOLVES_NEEDED);
  return [...open, ...needingMore].slice(0, DRILL_LENGTH);
}

/** A hand from a replay, and then its cell of the chart, if it has one. */
export function planReplayed(
  chart: Chart,
  puzzle: Puzzle,
  record: Practised[],
  random: Random,
): Planned[] {
  const { house } = chart;
  const place = engineOf(house.game).charting.placeOf(puzzle.question.position);
  const cells = place ? planChart(chart, { house, topic: 'cell', place }, record, random) : [];
  return [{ kind: 'replayed', puzzle }, ...cells.slice(1)];
}

export function planChart(
  chart: Chart,
  { topic, place }: DrillChoice,
  record: Practised[],
  random: Random,
): Planned[] {
  const turns = Array.from({ length: DRILL_LENGTH }, (_, turn) => turn);
  if (topic === 'indices') return turns.map(() => ({ kind: 'index' }));
  if (topic === 'exceptions') {
    const kinds = turns.map((turn) => (turn % PLAIN_ONE_IN ? 'exception' : 'no-exception'));
    return shuffled(kinds, random).map((kind) => ({ kind }));
  }

  const streaks = new Map(record.map(({ key, streak }) => [key, streak]));
  const plannedAt = ({ part, row, column }: Place): Planned & { streak: number } => {
    const key = `${chart.house.game} cell ${placeKey({ part, row, column })}`;
    const streak = streaks.get(key) ?? SOLVES_NEEDED;
    return { kind: 'cell', place: { part, row, column }, key, streak };
  };
  if (topic === 'cell' && place) return around(chart, chart.cellAt(place), random).map(plannedAt);

  const cells = chart.cells.filter(
    ({ part, margin }) => margin > 0 && [part, 'chart'].includes(topic),
  );
  if (cells.length === 0) throw new Refusal(msg('learn.noSuchDrill'));
  const missed = cells.filter((cell) => plannedAt(cell).streak < SOLVES_NEEDED);
  const returning = shuffled(missed, random).slice(0, MOST_RETURNING);
  const others = cells.filter((cell) => !returning.includes(cell));
  return fill([...returning, ...drawCells(chart, others, random)]).map(plannedAt);
}

/** A cell, in turn with those beside it, so that it cannot be answered blind. */
function around(chart: Chart, cell: ChartedCell, random: Random): ChartedCell[] {
  const beside = chart.neighboursOf(cell).filter(({ margin }) => margin > 0);
  const [first, ...rest] = fill([cell, ...beside.slice(0, 2), cell, ...beside.slice(2)]);
  return [first as ChartedCell, ...shuffled(rest, random)];
}

/** Each part of the chart has an equal share, however many cells it has. */
function drawCells(chart: Chart, cells: ChartedCell[], random: Random): ChartedCell[] {
  const weightOf = (cell: ChartedCell): number => (chart.isOnEdge(cell) ? EDGE_WEIGHT : 1);
  const lots = [...new Set(cells.map(({ part }) => part))].flatMap((name) => {
    const part = cells.filter(({ part }) => part === name);
    const weights = part.map(weightOf);
    const total = weights.reduce((sum, weight) => sum + weight);
    return part.map((item, index) => ({ item, weight: (weights[index] as number) / total }));
  });
  return byLot(lots, random);
}

/** A list that is too short goes round again. */
function fill<Item>(items: Item[]): Item[] {
  return Array.from({ length: DRILL_LENGTH }, (_, turn) => items[turn % items.length] as Item);
}

export function shuffled<Item>(items: Item[], random: Random): Item[] {
  const lots = items.map((item) => ({ item, weight: 1 }));
  return byLot(lots, random);
}
