<script setup lang="ts">
/** A win, counted up favour by favour. The whole sum is there at once, and is only shown in turn. */
import { computed } from 'vue';
import { CHIPS } from '#shared/units.ts';
import { t } from '#shared/words/say.ts';
import GoldBurst from '#renderer/felt/GoldBurst.vue';
import type { Tally } from './tally.ts';

const { tally } = defineProps<{ tally: Tally }>();
const totals = computed(() => tally.totals.map((total) => t('night.tally.total', { total })));
</script>

<template>
  <div class="tally" :class="tally.from" :style="{ '--steps': tally.steps.length }">
    <p class="eyebrow">{{ t('night.tally.from', { from: tally.from }) }}</p>
    <p v-for="({ plain, steps }, hand) in tally.hands" :key="hand" class="factors">
      {{ hand === 0 ? CHIPS.figure(plain) : CHIPS.net(plain) }}
      <span v-for="{ times, place } in steps" :key="place" :style="{ '--place': place }">{{
        `${t('night.times', { times })} `
      }}</span>
    </p>
    <p class="total">
      <GoldBurst :sparks="12 * tally.steps.length" :reach="5" />
      <span
        v-for="(total, place) in totals.slice(0, -1)"
        :key="place"
        class="so-far"
        aria-hidden="true"
        :data-total="total"
        :style="{ '--place': place }"
      ></span>
      <strong>{{ totals.at(-1) }}</strong>
    </p>
  </div>
</template>

<style scoped>
.tally {
  --wait: calc(var(--steps) * var(--beat));
  color: var(--gold-light);
  line-height: 1.1;
  text-align: center;
}

.eyebrow {
  color: inherit;
}

.factors {
  display: flex;
  flex-wrap: wrap;
  justify-content: center;
  gap: 0 0.25em;
  color: var(--ivory);
  font: 600 1.4em / 1.1 var(--display);
}

.split .factors {
  font-size: 1.05em;
}

.factors span {
  color: var(--gold-light);
  animation: pop var(--glide) var(--ease) calc(var(--place) * var(--beat)) backwards;
}

.total {
  position: relative;
  font: 700 2.2em / 1.05 var(--display);
  text-shadow: 0 0 0.4em rgb(246 226 168 / 60%);
  white-space: nowrap;
}

.burst {
  font-size: 0.6em;
}

strong {
  display: block;
  animation: pop var(--glide) var(--ease) var(--wait) backwards;
}

.so-far {
  position: absolute;
  inset: 0;
  opacity: 0;
  animation: pass var(--beat) calc(var(--place) * var(--beat));
}

.so-far::before {
  content: attr(data-total);
}

@keyframes pass {
  from,
  to {
    opacity: 1;
  }
}
</style>
