/** The best table of totals and pairs for a full shoe. */
import type { BlackjackChart, ChartCell } from '#shared/games/blackjack/types.ts';
import type { BlackjackMove, BlackjackRules } from '#shared/games/blackjack/types.ts';
import { dealerDraws } from '../rules.ts';
import { average, bestFirst, isAlwaysAllowed, rank, sampleCells } from './cells.ts';
import type { Parts, Ranking, Sample } from './cells.ts';
import { holdingOf } from './holdings.ts';
import { CARDS, chanceOf, leftInFull, pointsOfCard } from './left.ts';
import { Play, type Plan } from './play.ts';
import { unseenAfter, valueAgainst } from './round-value.ts';
import { blankTable, cellOf, lookUp, placeOf, type MoveTable } from './rows.ts';

export interface SolvedChart {
  shown: BlackjackChart;
  table: MoveTable;
}

/** A column settles in two or three. */
const MOST_PASSES = 8;

export function solveChart(rules: BlackjackRules): SolvedChart {
  const left = leftInFull(rules.decks);
  const table = blankTable();
  const cells: ChartCell[] = [];
  const returns = { perfect: 0, chart: 0, dealer: 0 };
  const copyDealer: Plan = ({ total, soft }) => (dealerDraws(rules, total, soft) ? 'hit' : 'stand');

  const dealerBusts = CARDS.map((up) => {
    const unseen = unseenAfter(rules, left, up);
    const best = Play.best(unseen);
    for (const [cell, ranking] of settleColumn(best, table)) cells[cell] = showCell(cell, ranking);
    const share = chanceOf(left, up);
    returns.perfect += share * valueAgainst(best);
    returns.chart += share * valueAgainst(Play.planned(unseen, planOf(table)));
    returns.dealer += share * valueAgainst(Play.planned(unseen, copyDealer));
    const none = holdingOf([]);
    return { up: pointsOfCard(up), chance: unseen.dealerBust(none) / unseen.playsOn(none) };
  });
  return { shown: { cells: Object.values(cells), dealerBusts, returns }, table };
}

export function planOf(table: MoveTable): Plan {
  return ({ cards, total, soft }, up, legal, { charlie }) =>
    lookUp(table, cellOf(cards, total, soft, up, charlie), legal);
}

/** From perfect play, gives each cell its best move, and again with that chart, until none changes. */
function settleColumn(best: Play, table: MoveTable): Map<number, Ranking> {
  const rankings = new Map<number, Ranking>();
  const rankOf = (play: Play, { dealt, drawn }: Parts<Sample>): Ranking =>
    rank({ dealt: average(play, dealt), drawn: average(play, drawn) });

  for (let pass = 0, play = best, isSettled = false; !isSettled && pass < MOST_PASSES; pass++) {
    for (const [cell, parts] of sampleCells(play)) rankings.set(cell, rankOf(play, parts));
    isSettled = true;
    for (const [cell, { preference }] of rankings) {
      if (preference.join() !== table[cell]?.join()) isSettled = false;
      table[cell] = preference;
    }
    play = Play.planned(best.unseen, planOf(table));
  }
  return rankings;
}

function showCell(cell: number, { preference, values }: Ranking): ChartCell {
  const [move, next] = preference as [BlackjackMove, BlackjackMove];
  return {
    ...placeOf(cell),
    move,
    fallback: isAlwaysAllowed(move) ? null : next,
    values: bestFirst(values).map((move) => ({ move, value: values.get(move) as number })),
  };
}
