<script setup lang="ts">
/** The bankroll's likely course, hour by hour. */
import { computed } from 'vue';
import { describeBand } from '#shared/games/blackjack/trip-wording.ts';
import type { Outcomes, Trip } from '#shared/games/blackjack/trip.ts';
import { formatDollars, type Range } from '#shared/numbers.ts';
import { say, t } from '#shared/words/say.ts';

const { trip, sums } = defineProps<{ trip: Trip; sums: Range }>();

/** About how many steps the axis has. */
const STEPS = 4;

/** Round sums, from the highest down, that take in the whole band. */
const ticks = computed(() => {
  const rough = Math.max((sums.highest - sums.lowest) / STEPS, 1);
  const power = 10 ** Math.floor(Math.log10(rough));
  const step = power * ([1, 2, 5].find((times) => times * power >= rough) ?? 10);
  const first = Math.floor(sums.lowest / step);
  const last = Math.max(Math.ceil(sums.highest / step), first + 1);
  return Array.from({ length: last - first + 1 }, (_, at) => (last - at) * step);
});

/** From the top, in hundredths of the height. */
function depthOf(sum: number): number {
  const [top, bottom] = [ticks.value[0] as number, ticks.value.at(-1) as number];
  return (100 * (top - sum)) / (top - bottom);
}

function lineOf(edge: keyof Outcomes): string[] {
  return trip.band.map((at) => `${(100 * at.hours) / trip.hours},${depthOf(at[edge])}`);
}

function areaOf(from: keyof Outcomes, to: keyof Outcomes): string {
  return [...lineOf(from), ...lineOf(to).reverse()].join(' ');
}
</script>

<template>
  <figure>
    <div class="plot small muted figures" aria-hidden="true">
      <div class="sums">
        <span v-for="sum in ticks" :key="sum">{{ formatDollars(sum) }}</span>
      </div>
      <div class="frame">
        <svg class="pictured" viewBox="0 0 100 100" preserveAspectRatio="none">
          <path v-for="sum in ticks" :key="sum" class="rule" :d="`M0 ${depthOf(sum)}H100`" />
          <polygon class="most" :points="areaOf('low', 'high')" />
          <polygon class="half" :points="areaOf('lower', 'higher')" />
          <path class="start" :d="`M0 ${depthOf(trip.bankroll)}H100`" />
          <polyline :points="lineOf('median').join(' ')" />
        </svg>
      </div>
      <div class="legend">
        <span class="key most">{{ t('blackjack.plan.band.most') }}</span>
        <span class="key half">{{ t('blackjack.plan.band.half') }}</span>
        <span class="end">{{ t('blackjack.plan.band.hours', { hours: trip.hours }) }}</span>
      </div>
    </div>
    <figcaption class="small">{{ say(describeBand(trip)) }}</figcaption>
  </figure>
</template>

<style scoped>
figure {
  display: grid;
  grid-template-rows: minmax(0, 1fr) auto;
  gap: 0.3em;
  min-height: 0;
  padding: 1.1em 1.1em 0.7em;
}

.plot {
  display: grid;
  grid-template: minmax(0, 1fr) auto / auto minmax(0, 1fr);
  gap: 0.35em 0.6em;
}

.sums {
  display: flex;
  flex-direction: column;
  justify-content: space-between;
  line-height: 0;
  text-align: right;
}

.frame {
  position: relative;
}

svg {
  position: absolute;
  width: 100%;
  height: 100%;
  overflow: visible;
  fill: none;
}

svg * {
  vector-effect: non-scaling-stroke;
}

.rule {
  stroke: var(--line);
}

.most {
  --shade: rgb(111 156 201 / 30%);
}

.half {
  --shade: rgb(111 156 201 / 65%);
}

polygon {
  fill: var(--shade);
}

.start {
  stroke: var(--muted);
  stroke-dasharray: 3 4;
}

polyline {
  stroke: var(--gold);
  stroke-width: 2;
}

.legend {
  display: flex;
  grid-column: 2;
  gap: 1em;
  white-space: nowrap;
}

.key::before {
  content: '';
  display: inline-block;
  width: 0.8em;
  height: 0.8em;
  margin-right: 0.4em;
  border-radius: 0.2em;
  background: var(--shade);
}

.end {
  margin-left: auto;
}
</style>
