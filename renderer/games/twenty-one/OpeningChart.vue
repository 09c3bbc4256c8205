<script setup lang="ts">
/** The leader's opening, and the follower's against each run of totals. */
import { computed } from 'vue';
import type { ChartState } from '#renderer/learn/charts/use-chart.ts';
import { useRoom } from '#renderer/room.ts';
import { moveOf, type ChartedCell } from '#shared/chart.ts';
import type { Opening } from '#shared/games/twenty-one/types.ts';
import { openingRows } from '#shared/games/twenty-one/sheet.ts';
import { t } from '#shared/words/say.ts';
import CellButton from '#renderer/learn/charts/CellButton.vue';
import OpeningCards from './OpeningCards.vue';

const props = defineProps<{ chart: ChartState<'twenty-one'> }>();
defineEmits<{ choose: [cell: ChartedCell<'twenty-one'>] }>();

const { target } = useRoom().rulebook.games['twenty-one'].figures;

const rows = computed(() => openingRows(props.chart.cells, props.chart.house.rules.mode, target));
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
