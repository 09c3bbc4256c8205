<script setup lang="ts">
/** The leader's opening, and the follower's against each run of totals. */
import { computed } from 'vue';
import type { ChartState } from '#renderer/learn/charts/use-chart.ts';
import { useRoom } from '#renderer/room.ts';
import { moveOf, type ChartedCell } from '#shared/chart.ts';
import { LEADING, type Opening } from '#shared/games/twenty-one/types.ts';
import { formatPoints, POINT } from '#shared/games/twenty-one/points.ts';
import { t } from '#shared/words/say.ts';
import CellButton from '#renderer/learn/charts/CellButton.vue';
import OpeningCards from './OpeningCards.vue';
import { formatSpan } from './words.ts';

const props = defineProps<{ chart: ChartState<'twenty-one'> }>();
defineEmits<{ choose: [cell: ChartedCell<'twenty-one'>] }>();

const { target } = useRoom().rulebook.games['twenty-one'].figures;

const rows = computed(() => {
  const step = props.chart.house.rules.mode === 'hd' ? 1 : POINT;
  const cells = props.chart.cells.filter(({ part }) => part === 'opening');
  return cells.map((cell, index) => {
    const next = cells[index + 1];
    if (cell.column === LEADING) return { cell, totals: t('twenty-one.position.leading') };
    if (!next)
      return { cell, totals: t('twenty-one.chart.overTotal', { total: formatPoints(target) }) };
    if (cells[index - 1]?.column === LEADING) {
      return { cell, totals: t('twenty-one.chart.underTotal', { total: formatPoints(next.row) }) };
    }
    const [lowest, highest] = [cell.row, next.row - step];
    return {
      cell,
      totals: lowest === highest ? formatPoints(lowest) : formatSpan({ lowest, highest }),
    };
  });
});
</script>

<template>
  <table class="figures">
    <thead>
      <tr>
        <th class="eyebrow">{{ t('twenty-one.position.against') }}</th>
        <th class="eyebrow">{{ t('twenty-one.chart.bestOpening') }}</th>
      </tr>
    </thead>
    <tbody>
      <tr v-for="{ cell, totals } in rows" :key="totals">
        <th scope="row">{{ totals }}</th>
        <td>
          <CellButton :chart="chart" :cell="cell" @choose="$emit('choose', cell)">
            <OpeningCards :opening="moveOf(cell) as Opening" />
          </CellButton>
        </td>
      </tr>
    </tbody>
  </table>
</template>

<style scoped>
table {
  height: 100%;
  border-spacing: 0.2em;
}

thead tr {
  height: 1.5em;
}

th {
  padding: 0 0.5em;
  font-weight: 600;
  text-align: left;
}

tbody th {
  width: 32%;
}

td {
  position: relative;
}

td > button {
  position: absolute;
  inset: 0;
  justify-content: space-between;
  padding-inline: 0.8em 2em;
  font-size: 0.9em;
  font-weight: 500;
}
</style>
