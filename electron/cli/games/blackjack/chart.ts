import type { ChartedCell, House } from '#shared/chart.ts';
import { rankedIndices, systemOf, USUAL_COUNTING } from '#shared/games/blackjack/count-systems.ts';
import { BLACKJACK_RULES } from '#shared/games/blackjack/rules.ts';
import { blackjackSheet } from '#shared/games/blackjack/sheet.ts';
import { SHORTHAND } from '#shared/games/blackjack/shorthand.ts';
import type {
  BlackjackChart,
  BlackjackIndices,
  BlackjackTopic,
} from '#shared/games/blackjack/types.ts';
import { Chart } from '#engine/charts/chart.ts';
import { completeRules } from '#engine/checks.ts';
import type { Coach } from '#engine/coach.ts';
import { readFlags, ruleFlags, type Typed } from '../../flags.ts';
import type { Charted } from '../../game.ts';
import { countFlags, readCounting } from './count-flags.ts';

const houseFlags = ruleFlags(BLACKJACK_RULES, SHORTHAND);

export const chartFlags = { ...countFlags, ...houseFlags };

export function chart(typed: Typed, coach: Coach): Charted {
  const rules = completeRules(BLACKJACK_RULES, readFlags(houseFlags, typed));
  const counting = readCounting(typed) ?? USUAL_COUNTING;
  const system = systemOf(counting.system);
  const solve = (name: 'chart' | 'indices' | 'correlations'): object => {
    const topic = { part: name, rules, system: system.id } as BlackjackTopic;
    const { part, ...solved } = coach.strategy({ game: 'blackjack', topic });
    return solved;
  };
  const [basic, all] = [solve('chart') as BlackjackChart, solve('indices') as BlackjackIndices];
  const indices = rankedIndices(all, counting.indices);
  const plays = indices.filter(({ kind }) => kind !== 'insurance');
  const house: House<'blackjack'> = { game: 'blackjack', rules, roles: [null] };
  const cells = new Chart(house, coach).cells as ChartedCell<'blackjack'>[];
  const count = { count: system.id, tags: system.tags, ...solve('correlations') };
  return {
    sheet: blackjackSheet(house, cells, { system, indices }),
    json: { rules, ...basic, ...count, ...all, plays },
    rows: [
      ...basic.cells.map(({ values, ...cell }) => ({ record: 'cell', ...cell })),
      ...indices.map((play) => ({ record: 'index', ...play })),
    ],
  };
}
