<script setup lang="ts">
/** The bankroll, or the winnings. Choosing a point opens its round. */
import { useElementSize } from '@vueuse/core';
import uPlot from 'uplot';
import 'uplot/dist/uPlot.min.css';
import { computed, ref, useTemplateRef, watch, watchPostEffect } from 'vue';
import { withoutLuck } from '#shared/breakdown.ts';
import type { Overview } from '#shared/history.ts';
import { formatDollars, formatNet } from '#shared/numbers.ts';
import { msg, t } from '#shared/words/say.ts';
import RichText from '#renderer/kit/RichText.vue';
import { chartOptions, placesOf } from './chart-options.ts';

const props = defineProps<{ overview: Overview }>();
const emit = defineEmits<{ open: [line: number] }>();

const box = useTemplateRef('box');
const { width, height } = useElementSize(box);
const points = computed(() => props.overview.chart);
const places = computed(() => placesOf(points.value));
const last = computed(() => points.value.length - 1);
const pointed = ref<number | null>(null);
watch(points, () => (pointed.value = null));

const subject = computed(() => props.overview.chartShows);
const reading = computed(() => {
  const at = pointed.value ?? last.value;
  const point = points.value[at];
  if (!point) return null;
  const { line, round } = point;
  const isTransfer = points.value[at - 1]?.played === point.played;
  const place =
    line === null
      ? t(isTransfer ? 'history.chart.beforeRounds' : 'history.chart.start')
      : t(isTransfer ? 'history.chart.afterRound' : 'history.roundNumber', { round });
  const format = subject.value === 'bankroll' ? formatDollars : formatNet;
  const { breakdown, net } = props.overview;
  const evenLuck =
    at === last.value
      ? format(withoutLuck(point.amount, breakdown, net))
      : format(point.evenLuck, 0);
  return { line, words: { place, amount: format(point.amount), evenLuck } };
});

let chart: uPlot | undefined;
watchPostEffect((onCleanup) => {
  if (!box.value || width.value * height.value === 0) return;
  const columns = (['evenLuck', 'amount'] as const).map((name) =>
    points.value.map((point) => point[name]),
  );
  const options = chartOptions(box.value, points.value, (index) => (pointed.value = index));
  const made = (chart = new uPlot(options, [places.value, ...columns], box.value));
  onCleanup(() => made.destroy());
});

function move(event: KeyboardEvent): void {
  const at = pointed.value ?? last.value;
  const to = { ArrowLeft: at - 1, ArrowRight: at + 1, Home: 0, End: last.value }[event.key];
  const place = to === undefined ? undefined : places.value[to];
  if (place === undefined) return;
  event.preventDefault();
  chart?.setCursor({ left: chart.valToPos(place, 'x'), top: 0 });
  // In a long history, several points share a pixel.
  pointed.value = to ?? null;
}

function open(): void {
  if (reading.value?.line) emit('open', reading.value.line);
}
</script>

<template>
  <figure v-if="reading" :aria-label="t(`history.chart.${subject}`)">
    <p class="legend small figures" aria-hidden="true">
      <span class="eyebrow">{{ reading.words.place }}</span>
      <span class="key">
        <RichText :message="msg(`history.chart.${subject}Key`, { amount: reading.words.amount })">
          <template #amount
            ><b>{{ reading.words.amount }}</b></template
          >
        </RichText>
      </span>
      <span class="key even">
        <RichText :message="msg('history.chart.evenLuckKey', { amount: reading.words.evenLuck })">
          <template #amount
            ><b>{{ reading.words.evenLuck }}</b></template
          >
        </RichText>
      </span>
    </p>
    <div
      ref="box"
      class="plot"
      role="slider"
      tabindex="0"
      :aria-label="t('history.chart.slider')"
      :title="t('history.chart.choose')"
      :aria-valuemin="0"
      :aria-valuemax="last"
      :aria-valuenow="pointed ?? last"
      :aria-valuetext="t('history.chart.reading', reading.words)"
      @click="open"
      @keydown.enter.prevent="open"
      @keydown="move"
    ></div>
  </figure>
  <p v-else class="none muted">
    {{ t('history.chart.none') }}
  </p>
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
  outline-offset: -0.15em;
  cursor: pointer;
}

.none {
  display: grid;
  place-content: center;
  height: 100%;
  padding: 1em;
}
</style>
