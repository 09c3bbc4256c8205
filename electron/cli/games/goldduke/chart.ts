import { moveOf, type ChartedCell, type House } from '#shared/chart.ts';
import { GOLDDUKE_RULES } from '#shared/games/goldduke/rules.ts';
import { goldDukeSheet } from '#shared/games/goldduke/sheet.ts';
import { Chart } from '#engine/charts/chart.ts';
import { completeRules } from '#engine/checks.ts';
import type { Coach } from '#engine/coach.ts';
import { readFlags, ruleFlags, type Typed } from '../../flags.ts';
import type { Charted } from '../../game.ts';

export const chartFlags = ruleFlags(GOLDDUKE_RULES);

export function chart(typed: Typed, coach: Coach): Charted {
  const rules = completeRules(GOLDDUKE_RULES, readFlags(chartFlags, typed));
  const house: House<'goldduke'> = { game: 'goldduke', rules, roles: [null] };
  const cells = new Chart(house, coach).cells as ChartedCell<'goldduke'>[];
  const rows = cells.map((cell) => {
    const [stand, hit] = cell.values
      .toSorted((a, b) => a.answer - b.answer)
      .map(({ value }) => value);
    return { total: cell.row, up: cell.column, move: moveOf(cell) ? 'hit' : 'stand', stand, hit };
  });
  const { figures } = coach.engineOf('goldduke').rulebook;
  return { sheet: goldDukeSheet(house, cells, figures), json: { rules, cells: rows }, rows };
}
