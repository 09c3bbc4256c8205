<script setup lang="ts">
/** How the table stands: its goal, its rounds, the way so far, and the player's edge. */
import { clamp } from '@vueuse/core';
import { computed } from 'vue';
import type { NightTableView, NightView } from '#shared/night.ts';
import { CHIPS } from '#shared/units.ts';
import { t } from '#shared/words/say.ts';
import GoldBurst from '#renderer/felt/GoldBurst.vue';
import { formatLimits } from '#renderer/words.ts';
import { useNight } from './night.ts';

const { view } = defineProps<{ view: NightView }>();
const night = useNight();

const table = computed(() => view.tables[night.place] as NightTableView);
const isReached = computed(() => night.stage === 'result' && view.phase !== 'lost');
const short = computed(() => Math.max(0, table.value.goal - view.chips));
const progress = computed(() => clamp(1 - short.value / table.value.gain, 0, 1));
const rounds = computed(() => table.value.carried + table.value.rounds);
const left = computed(() => rounds.value - table.value.played);
const isOutOfReach = computed(() => view.phase === 'lost' && left.value > 0);
const edge = computed(() => view.choices[night.place]?.edge ?? 0);
const gap = computed(() =>
  isReached.value ? t('night.goal.reached') : t('night.goal.short', { short: short.value }),
);
</script>

<template>
  <section class="goal plate" :class="{ lit: isReached }" :aria-label="t('night.goal')">
    <GoldBurst v-if="isReached" :sparks="36" :reach="15" />
    <p class="eyebrow">
      {{ t('night.table', { table: night.place + 1, tables: view.tables.length }) }}
    </p>
    <div class="steps-taken pictured" aria-hidden="true">
      <i v-for="(_, index) in view.tables" :key="index" :class="{ on: index <= night.place }"></i>
    </div>
    <p class="line">
      {{ t('night.goal') }} <b class="sum-to-reach">{{ CHIPS.figure(table.goal) }}</b>
    </p>
    <div class="track pictured" aria-hidden="true">
      <div :style="{ transform: `scaleX(${progress})` }"></div>
    </div>
    <div aria-live="polite" aria-atomic="true">
      <p class="gap">{{ gap }}</p>
      <p class="line small" :class="{ last: left === 1 && night.stage === 'table' }">
        {{ isOutOfReach ? t('night.goal.outOfReach') : t('night.roundsLeft', { left }) }}
        <span class="rounds pictured" aria-hidden="true">
          <i v-for="round in rounds" :key="round" :class="{ on: round <= left }"></i>
        </span>
      </p>
    </div>
    <p class="line small limits">
      {{ t('night.limits') }} <b>{{ formatLimits(table.limits, CHIPS) }}</b>
    </p>
    <p class="line small" :title="t('night.edge.note')">
      {{ t('night.edge') }}
      <b :class="{ ahead: edge > 0 }">{{ t('night.edge.figure', { edge }) }}</b>
    </p>
  </section>
</template>

<style scoped>
.goal {
  --mark: var(--gold);
  --unmarked: rgb(255 255 255 / 18%);
  display: grid;
  gap: 0.3em;
  padding: 0.7em 0.8em 0.55em;
  border-radius: 0.8em;
  background: var(--plate);
  box-shadow:
    inset 0 0 0 0.07em var(--pewter),
    var(--shadow);
}

.lit {
  --mark: var(--ink);
  --muted: var(--ink);
  --win: var(--ink);
  --gold-light: var(--ink);
  --unmarked: rgb(0 0 0 / 20%);
  background: var(--gold-leaf);
  box-shadow: 0 0 2em rgb(246 226 168 / 45%);
  color: var(--ink);
}

.burst {
  --gold-light: #f6e2a8;
}

.line {
  display: flex;
  align-items: center;
  justify-content: space-between;
  gap: 0.4em;
  white-space: nowrap;
}

.sum-to-reach {
  color: var(--gold-light);
  font: 600 1.9em / 1.1 var(--display);
}

.steps-taken,
.rounds {
  display: flex;
  gap: 0.2em;
}

i {
  background: var(--unmarked);
}

.on,
.track div {
  background: var(--mark);
}

.steps-taken i {
  flex: 1;
  height: 0.2em;
}

.rounds {
  flex: 1;
  gap: 1px;
  max-width: 50%;
}

.rounds i {
  flex: 1;
  height: 0.8em;
  border-radius: 0.12em;
}

.track {
  height: 0.55em;
  overflow: hidden;
  border-radius: 1em;
  background: var(--unmarked);
}

.track div {
  height: 100%;
  transform-origin: left;
  transition: transform calc(var(--glide) * 2) var(--ease);
}

.gap {
  font-weight: 600;
}

.last {
  color: var(--gold-light);
  font-weight: 700;
}

.limits {
  padding-top: 0.4em;
  border-top: 1px solid var(--unmarked);
}

.ahead {
  color: var(--win);
}

@media (forced-colors: active) {
  .goal {
    --mark: currentColor;
    --unmarked: color-mix(in srgb, currentColor 25%, transparent);
  }

  .pictured {
    forced-color-adjust: preserve-parent-color;
  }
}
</style>
