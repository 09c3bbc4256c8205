<script setup lang="ts">
import { useElementSize } from '@vueuse/core';
import uPlot from 'uplot';
import 'uplot/dist/uPlot.min.css';
import { computed, ref, useTemplateRef, watchPostEffect } from 'vue';
import { formatDollars } from '#shared/numbers.ts';
import type { Overview } from '#shared/review.ts';
import { counted } from '../review/words.ts';
import { chartOptions } from './chart-options.ts';

const props = defineProps<{ points: Overview['chart'] }>();

const TABLE_STEPS = 10;

const box = useTemplateRef('box');
const { width, height } = useElementSize(box);
const pointed = ref<number | null>(null);
const reading = computed(() => props.points.at(pointed.value ?? -1));

/** For those who cannot see the lines. */
const samples = computed(() => {
  const last = props.points.length - 1;
  const places = Array.from({ length: TABLE_STEPS + 1 }, (_, step) =>
    Math.round((last * step) / TABLE_STEPS),
  );
  return [...new Set(places)].flatMap((place) => props.points[place] ?? []);
});

watchPostEffect((onCleanup) => {
  if (!box.value || width.value * height.value === 0) return;
  const columns = (['rounds', 'evenLuck', 'bankroll'] as const).map((name) =>
    props.points.map((point) => point[name]),
  );
  const largest = Math.max(...columns.slice(1).flat().map(Math.abs));
  const options = chartOptions(
    box.value,
    formatDollars(-2 * largest),
    (index) => (pointed.value = index),
  );
  const chart = new uPlot(options, columns as uPlot.AlignedData, box.value);
  onCleanup(() => chart.destroy());
});
</script>

<template>
  <figure aria-label="Bankroll over time">
    <p v-if="reading" class="legend small figures" aria-hidden="true">
      <span class="eyebrow">After {{ counted(reading.rounds, 'round') }}</span>
      <span class="key"
        >Bankroll <b>{{ formatDollars(reading.bankroll) }}</b></span
      >
      <span class="key even"
        >With even luck <b>{{ formatDollars(reading.evenLuck) }}</b></span
      >
    </p>
    <div ref="box" class="plot" aria-hidden="true"></div>
    <div class="visually-hidden">
      <table>
        <thead>
          <tr>
            <th>Rounds played</th>
            <th>Bankroll</th>
            <th>With even luck</th>
          </tr>
        </thead>
        <tbody>
          <tr v-for="({ rounds, bankroll, evenLuck }, index) in samples" :key="index">
            <th scope="row">{{ rounds }}</th>
            <td>{{ formatDollars(bankroll) }}</td>
            <td>{{ formatDollars(evenLuck) }}</td>
          </tr>
        </tbody>
      </table>
    </div>
  </figure>
</template>

<style scoped>
figure {
  display: grid;
  grid-template: auto minmax(0, 1fr) / minmax(0, 1fr);
  gap: 0.3em;
  height: 100%;
  padding: 0.75em 0 0.4em 0.4em;
}

.legend {
  display: flex;
  align-items: baseline;
  gap: 1.4em;
  padding: 0 1.35em 0 0.85em;
  color: var(--muted);
}

.eyebrow {
  margin-right: auto;
  font-size: 0.886em;
}

b {
  color: var(--ivory);
  font-weight: 600;
}

.key::before {
  content: '';
  display: inline-block;
  width: 1.4em;
  margin-right: 0.5em;
  border-top: 0.16em solid var(--gold);
  vertical-align: middle;
}

.even::before {
  border-top: 0.16em dashed var(--dependent);
}

.plot {
  overflow: hidden;
}
</style>
