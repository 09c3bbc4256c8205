<script setup lang="ts">
/** A table of cells. It is one stop for Tab, and the arrows move within it. */
import { computed, ref } from 'vue';
import type { ChartedCell } from '#shared/chart.ts';
import { t } from '#shared/words/say.ts';
import CellButton from './CellButton.vue';
import type { ChartState } from './use-chart.ts';

const props = defineProps<{
  chart: ChartState;
  /** Column by column. */
  cells: ChartedCell[];
  title: string;
  rowName: (row: number) => string;
  columnName: (column: number) => string;
  /** Where a cell says more than its move's mark. */
  textOf?: (cell: ChartedCell) => string;
}>();
defineEmits<{ choose: [cell: ChartedCell] }>();

const STEPS: Record<string, [down: number, across: number]> = {
  ArrowUp: [-1, 0],
  ArrowDown: [1, 0],
  ArrowLeft: [0, -1],
  ArrowRight: [0, 1],
};

const rows = computed(() => [...new Set(props.cells.map(({ row }) => row))]);
const cellsIn = (row: number): ChartedCell[] => props.cells.filter((cell) => cell.row === row);
const columns = computed(() => [...new Set(props.cells.map(({ column }) => column))]);
const stop = ref('0 0');

function move(event: KeyboardEvent, down: number, across: number): void {
  const step = STEPS[event.key];
  if (!step) return;
  event.preventDefault();
  const body = (event.target as HTMLElement).closest('tbody');
  body?.rows[down + step[0]]?.querySelectorAll('button')[across + step[1]]?.focus();
}
</script>

<template>
  <table class="figures">
    <caption class="eyebrow">
      {{
        title
      }}
    </caption>
    <thead>
      <tr>
        <th scope="col">
          <span class="visually-hidden">{{ t('learn.chart.youHold') }}</span>
        </th>
        <th v-for="column in columns" :key="column" scope="col" class="heading edged">
          {{ columnName(column) }}
        </th>
      </tr>
    </thead>
    <tbody>
      <tr v-for="(row, down) in rows" :key="row">
        <th scope="row">{{ rowName(row) }}</th>
        <td v-for="(cell, across) in cellsIn(row)" :key="cell.column">
          <CellButton
            :chart="chart"
            :cell="cell"
            :text="textOf?.(cell)"
            :tabindex="stop === `${down} ${across}` ? 0 : -1"
            @focus="stop = `${down} ${across}`"
            @keydown="move($event, down, across)"
            @choose="$emit('choose', cell)"
          />
        </td>
      </tr>
    </tbody>
  </table>
</template>

<style scoped>
/* Laid out as a grid, since a table's own rows cannot share out a height. */
table {
  display: grid;
  grid-template: auto auto 1fr / minmax(0, 1fr);
  gap: var(--spacing, 0.14em);
  font-size: var(--small);
  line-height: 1.15;
}

tbody,
tr {
  display: grid;
  gap: var(--spacing, 0.14em);
}

tbody {
  grid-auto-rows: 1fr;
}

tr {
  grid-auto-columns: minmax(0, 1fr);
  grid-auto-flow: column;
  grid-template-columns: var(--corner, 3em);
}

caption {
  padding-bottom: 0.2em;
  color: var(--gold);
  font-size: 0.9em;
}

th {
  align-content: center;
}

th,
td {
  padding: 0;
}

.heading {
  height: var(--heading, 1.5em);
  border-radius: 0.2em;
  background: var(--ivory);
  color: var(--ink);
}

td {
  position: relative;
}

td > button {
  position: absolute;
  inset: 0;
}
</style>
